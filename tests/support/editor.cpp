#include "tests/support/editor.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>

#include "widgets/chrome/banner.h"
#include "widgets/solve/background_task.h"

namespace tilewave::test {

Editor::Editor() {
    QCoreApplication::setOrganizationName("Tilewave");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, files_.path("settings"));
    launch();
    window_->resize(1280, 720);
    QCoreApplication::processEvents();
}

void Editor::relaunch() {
    window_->close();
    window_.reset();
    launch();
}

void Editor::launch() {
    window_ = std::make_unique<MainWindow>();
    window_->show();
    waitUntil([this] { return window_->isActiveWindow(); });
    settle();
}

QString Editor::status() const {
    return child<QLabel>("status").text();
}

QString Editor::banner() const {
    return child<Banner>().message();
}

void Editor::press(const QKeySequence& keys) const {
    window_->activateWindow();
    waitUntil([this] { return QApplication::activeWindow() == window_.get(); });
    canvas().setFocus();
    QTest::keySequence(&canvas(), keys);
}

void Editor::type(const QString& field, const QString& text) const {
    auto& widget = child<QWidget>(field);
    widget.setFocus();
    QTest::keySequence(&widget, QKeySequence::SelectAll);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
}

void Editor::chooseFile(const QString& path) const {
    const QPointer dialog = &child<QFileDialog>();
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    waitUntil([&] { return dialog.isNull(); });
    settle();
}

void Editor::drop(const QString& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = window_->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.get(), &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.get(), &release);
    settle();
}

void Editor::settle() const {
    waitUntil([this] {
        return solve().state() != SolveController::State::Generating &&
               std::ranges::none_of(window_->findChildren<BackgroundTask*>(),
                                    &BackgroundTask::isRunning);
    });
}

QImage Editor::shownMap() const {
    const QImage screen = canvas().viewport()->grab().toImage();
    const QPoint corner = (canvas().positionOf({}) * screen.devicePixelRatio()).toPoint();
    const QRect map =
        canvas().pages().renderer().pixelsOf({0, 0, tiles().width(), tiles().height()});
    QImage shown = screen.copy(map.translated(corner)).convertToFormat(QImage::Format_RGB32);
    shown.setDevicePixelRatio(1);
    return shown;
}

void waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 60'000)) qFatal("the editor never got there");
}

}  // namespace tilewave::test
