#include "tests/editor_support/editor.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QSettings>
#include <QTest>

#include "core/document/drawing.h"
#include "tests/support/tiled_files.h"
#include "widgets/controls/banner.h"
#include "widgets/session/background_task.h"

namespace tilewave::test {

Editor::Editor(const QString& dataFolder) {
    QCoreApplication::setOrganizationName("Tilewave");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, files_.path("settings"));
    qputenv("XDG_DATA_HOME",
            (dataFolder.isEmpty() ? files_.path("data") : dataFolder).toLocal8Bit());
    launch();
    open("island");
    window_->resize(1280, 720);
    QCoreApplication::processEvents();
}

void Editor::relaunch() {
    window_->close();
    settle();
    while (window_->findChild<QMessageBox*>() != nullptr) answer(QMessageBox::Discard);
    waitUntil([this] { return !window_->isVisible(); });
    window_.reset();
    launch();
}

void Editor::launch() {
    window_ = std::make_unique<MainWindow>();
    window_->show();
    if (!QTest::qWaitForWindowExposed(window_.get())) qFatal("the window was never shown");
    window_->activateWindow();
    waitUntil([this] { return window_->isActiveWindow(); });
    settle();
}

QString Editor::status() const {
    return child<QLabel>("status").text();
}

QString Editor::banner(const char* name) const {
    return child<Banner>(name).message();
}

void Editor::clickButton(const QString& text) const {
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || button->text().remove(u'&') != text)
            continue;
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        return settle();
    }
    qFatal("the window shows no \"%s\"", qPrintable(text));
}

void Editor::answer(QMessageBox::StandardButton button) const {
    const QPointer question = &child<QMessageBox>();
    QTest::mouseClick(question->button(button), Qt::LeftButton);
    waitUntil([&] { return question.isNull(); });
    settle();
}

void Editor::clickItem(const char* list, int row) const {
    const auto& view = child<QAbstractItemView>(list);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
    settle();
}

void Editor::clickItem(const char* list, const char* text) const {
    auto& view = child<QAbstractItemView>(list);
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        if (view.model()->index(row, 0).data().toString().section(u'\n', 0, 0) != text) continue;
        view.scrollTo(view.model()->index(row, 0));
        return clickItem(list, row);
    }
    qFatal("the list has no \"%s\"", text);
}

void Editor::choose(const char* box, const QString& text) const {
    auto& combo = child<QComboBox>(box);
    if (combo.findText(text) < 0) qFatal("the list has no \"%s\"", qPrintable(text));
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(combo.findText(text), 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
    settle();
}

void Editor::raise(const char* dock) const {
    child<QWidget>(dock).raise();
    settle();
}

void Editor::dragEdge(const QString& side, Point cell) const {
    auto& grip = child<QWidget>("edge-" + side);
    const auto farSide = [](int at) { return at < 0 ? at : at + 1.0; };
    const QPoint end =
        grip.mapFromParent(canvas().positionOf({farSide(cell.x), farSide(cell.y)}).toPoint());
    QTest::mousePress(&grip, Qt::LeftButton);
    QTest::mouseMove(&grip, end);
    QTest::mouseRelease(&grip, Qt::LeftButton, {}, end);
    settle();
}

QPoint Editor::positionOf(Point cell) const {
    return canvas().positionOf(canvas().cellLayout().centreOf(cell)).toPoint();
}

void Editor::hover(Point cell) const {
    const QPointF place = positionOf(cell);
    QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(canvas().viewport(), &move);
    settle();
}

void Editor::drag(const std::vector<Point>& cells, Qt::MouseButton button,
                  Qt::KeyboardModifiers modifiers) const {
    QWidget* viewport = canvas().viewport();
    QTest::mousePress(viewport, button, modifiers, positionOf(cells.front()));
    for (const Point cell : cells) QTest::mouseMove(viewport, positionOf(cell));
    QTest::mouseRelease(viewport, button, modifiers, positionOf(cells.back()));
    settle();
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

void Editor::open(const QString& location) const {
    window_->open(location);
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
    QCoreApplication::processEvents();
}

QImage Editor::shownMap() const {
    while (!canvas().isSharp()) canvas().viewport()->repaint();
    const QImage screen = canvas().viewport()->grab().toImage();
    const QPoint corner = (canvas().positionOf({}) * screen.devicePixelRatio()).toPoint();
    const QRect map = canvas().pages().geometry().pixelsOf(canvas().pages().allCells());
    QImage shown = screen.copy(map.translated(corner)).convertToFormat(QImage::Format_RGB32);
    shown.setDevicePixelRatio(1);
    return shown;
}

bool Editor::drawFromBoard(const Layer& layer, DrawnLayer& drawn) const {
    drawn.style.opacity *= canvas().dimmingOf(layer);
    if (layer.land) {
        if (layer.id != document().active().id || child<QAction>("autotiling").isChecked())
            return false;
        drawn.tiles = viewOf(session().land.tiles());
        drawn.art = session().land.art();
        return true;
    }
    if (std::ranges::count(document().shown().solvedWith(layer.id), document().ruledLayer()) == 0)
        return false;
    const TileMap& board = project().is3d() ? canvas().tiles() : solve().board().tiles;
    if (layer.gids && solve().isWatching()) {
        drawn.gidAt = [&board, layer](Point cell) {
            const TileId tile = board.at(cell);
            return tile == TileId::None ? 0 : layer.binding->stacks.at(index(tile))[layer.part];
        };
        return true;
    }
    if (layer.gids || (solve().showsMap() && !project().is3d())) return false;
    drawn.tiles = viewOf(board);
    drawn.art = generator().art();
    return true;
}

bool Editor::pagesAreFresh() const {
    canvas().viewport()->repaint();
    auto& pages = const_cast<PageCache&>(canvas().pages());
    PageCache fresh(drawingOf(document().shown(), std::bind_front(&Editor::drawFromBoard, this)),
                    canvas().cellPixels());
    const auto pictureFrom = [&](PageCache& cache) {
        QImage picture(cache.geometry().pixelsOf(cache.allCells()).size(), QImage::Format_RGB32);
        picture.fill(0);
        QPainter painter(&picture);
        cache.paint(painter, picture.rect());
        return picture;
    };
    // A smooth line comes out a little differently where it is clipped.
    if (project().topology().kind == GridKind::Irregular)
        return differenceOf(pictureFrom(pages), pictureFrom(fresh)) <= 12;
    return pictureFrom(pages) == pictureFrom(fresh);
}

void waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 60'000)) qFatal("the editor never got there");
}

}  // namespace tilewave::test
