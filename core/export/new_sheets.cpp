#include "core/export/new_sheets.h"

#include <QDir>

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/formats/map_files/map_files.h"
#include "core/project/project_file.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Whether a map, tileset or project in the sheet's folder has the sheet's name in its text. The
/// map at `replaced` does not count.
bool isNamedBeside(const QString& sheet, const QString& replaced, const Job& job) {
    const QFileInfo own(sheet);
    return std::ranges::any_of(own.dir().entryInfoList(QDir::Files), [&](const QFileInfo& other) {
        job.checkpoint();
        QFile file(other.filePath());
        return (isMapFileName(file.fileName()) || isProjectName(file.fileName())) &&
               other != QFileInfo(replaced) && other.size() <= maxTiledBytes &&
               file.open(QIODevice::ReadOnly) && file.readAll().contains(own.fileName().toUtf8());
    });
}

}  // namespace

QString NewSheets::pathFor(const QImage& picture, const QString& kind) const {
    const QFileInfo map(map_);
    for (int number = 1;; ++number) {
        const QString sheet =
            map.dir().filePath(map.completeBaseName() + u'-' + map.suffix() + u'-' + kind +
                               (number == 1 ? QString() : u'-' + QString::number(number)) + ".png");
        const auto isSheet = [&](const QString& file) {
            return QFileInfo(file).absoluteFilePath() == QFileInfo(sheet).absoluteFilePath();
        };
        if (std::ranges::none_of(taken_, isSheet) &&
            (!QFileInfo::exists(sheet) || !isNamedBeside(sheet, map_, job_) ||
             QImage(sheet).convertToFormat(picture.format()) == picture))
            return sheet;
    }
}

void NewSheets::add(const QString& path, const QImage& picture) {
    taken_ << path;
    sheets_.emplace_back(path, picture);
}

QImage NewSheets::blank(qint64 count, int columns, QSize tile) const {
    const qint64 rows = std::max<qint64>(1, (count + columns - 1) / columns);
    if (std::max(rows * tile.height(), qint64(columns) * tile.width()) > maxSheetSide)
        throw InputError({map_},
                         Text::tr("The map's tiles would need a sheet of more than %1 x %1 pixels.")
                             .arg(maxSheetSide),
                         Text::tr("Crop the map."));
    return transparent(columns * tile.width(), int(rows) * tile.height());
}

std::shared_ptr<const Tileset> NewSheets::tilesetOf(const QImage& picture, QSize tile,
                                                    const QString& kind, const Element& notes) {
    add(pathFor(picture, kind), picture);
    Element element = sheetElement(sheets_.back().first, tile);
    if (notes.find(u"name") != nullptr) element.set("name", notes.value(u"name"));
    std::ranges::copy(notes.children, std::back_inserter(element.children));
    return std::make_shared<const Tileset>(std::move(element), QString(), job_, picture);
}

void NewSheets::write(OutputFiles& files, const std::optional<QByteArray>& text) const {
    // The map's own name, which a sheet's starts with, may be escaped in the text.
    const qsizetype stem = QFileInfo(map_).completeBaseName().size();
    for (const auto& [path, picture] : sheets_)
        if (!text || text->contains(QFileInfo(path).fileName().sliced(stem).toUtf8()))
            writePicture(files.add(path), picture);
}

}  // namespace tilewave
