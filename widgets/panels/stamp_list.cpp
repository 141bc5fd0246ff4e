#include "widgets/panels/stamp_list.h"

#include <QContextMenuEvent>
#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QStandardPaths>

#include "core/files/input_error.h"
#include "core/project/stamp_file.h"
#include "widgets/controls/icons.h"

namespace tilewave {
namespace {

constexpr int stampPictureSize = 32;

QDir stampFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/stamps";
}

}  // namespace

StampList::StampList(ToolState& toolState, QWidget* parent)
    : QListWidget(parent), toolState_(toolState) {
    setObjectName("stamps");
    setAccessibleName(tr("Saved stamps"));
    setToolTip(tr("Saved stamps. Click one to paint with it, or right-click to delete it."));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({stampPictureSize, stampPictureSize});
    setGridSize(iconSize() + QSize(8, 6));

    setFixedHeight(gridSize().height() + 2 * frameWidth());
    setFocusPolicy(Qt::TabFocus);  // or a click would take the tools' keys
    hide();

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, &StampList::take);
    connect(&reading_, &BackgroundTask::failed, this,
            [this](const QString& reason) { toolState_.document().tell({reason}); });
    for (const QFileInfo& file : stampFolder().entryInfoList({"*.tmx"}, QDir::Files, QDir::Name))
        list(file.filePath());
}

/// A stamp whose art has gone is listed with no picture, and says why when it is clicked.
void StampList::list(const QString& path) {
    reading_.enqueue({}, [this, path,
                          pixels = qRound(stampPictureSize * devicePixelRatioF())](Job& job) {
        QImage picture;
        QString problem;
        try {
            picture = pictureOf(loadStamp(path, job), pixels);
        } catch (const InputError& error) {
            problem = error.message();
        }
        return [=, this] {
            auto* card = new QListWidgetItem(
                problem.isEmpty() ? QIcon(QPixmap::fromImage(picture)) : iconOf(Glyph::Close), {});
            card->setData(Qt::UserRole, path);
            card->setData(Qt::AccessibleTextRole, tr("Stamp %1").arg(count() + 1));
            insertItem(0, card);
            show();
        };
    });
}

void StampList::saveStamp() {
    const QString name = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz") + ".tmx";
    reading_.enqueue(
        {}, [this, stamp = toolState_.stamp(), path = stampFolder().filePath(name)](Job& job) {
            stampFolder().mkpath(".");
            tilewave::saveStamp(path, *stamp, job);
            return [this, path] { list(path); };
        });
}

void StampList::take(const QListWidgetItem* card) {
    reading_.enqueue({}, [this, path = card->data(Qt::UserRole).toString()](Job& job) {
        return [this, stamp = loadStamp(path, job)] {
            toolState_.takeStamp(stamp);
            emit picked();
        };
    });
}

void StampList::remove(const QListWidgetItem* card) {
    if (card != nullptr && QFile::remove(card->data(Qt::UserRole).toString())) delete card;
    setVisible(count() > 0);
}

void StampList::contextMenuEvent(QContextMenuEvent* event) {
    setCurrentItem(itemAt(event->pos()));
    if (currentItem() == nullptr) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Delete the Stamp"), this, [this] { remove(currentItem()); });
    menu->popup(event->globalPos());
}

void StampList::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Backspace ? remove(currentItem()) : QListWidget::keyPressEvent(event);
}

}  // namespace tilewave
