#include "core/formats/tiled/tileset.h"

#include <QBuffer>
#include <QColor>
#include <QCryptographicHash>
#include <QMap>
#include <QRegularExpression>

#include "core/files/built_in_files.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/files/size_limits.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

constexpr int highestTileId = 1 << 24;
constexpr int farthestOffset = 1 << 15;

/// The file that the element's "source" names. If it is missing, the error points at the element.
QString existingPath(const Element& element) {
    QString path = element.path(u"source");
    if (!QFileInfo::exists(path))
        throw InputError(element.place,
                         Text::tr("This needs %1, which is not there.").arg(Place{path}.text()),
                         Text::tr("Put the file back, or correct the path in Tiled."));
    return path;
}

void requireTileset(const Markup& file) {
    if (file.root().name != u"tileset" || file.root().find(u"tilewidth") == nullptr)
        throw InputError({file.path()}, Text::tr("This is not a Tiled map or tileset."),
                         Text::tr("Name one that Tiled wrote."));
}

/// The picture's bytes, if the <image> holds them itself.
std::optional<QByteArray> embeddedBytesOf(const Element& image) {
    const Element* data = image.child(u"data");
    if (data == nullptr || !image.value(u"source").isEmpty()) return std::nullopt;
    return QByteArray::fromBase64(data->text.toLatin1());
}

/// Equal for images of the same picture.
QString identityOf(const Element& image) {
    if (const auto bytes = embeddedBytesOf(image))
        return QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex();
    return QFileInfo(image.path(u"source")).canonicalFilePath();
}

}  // namespace

std::shared_ptr<const Tileset> Tileset::read(const Element& element, Job& job) {
    if (element.find(u"source") == nullptr)
        return std::make_shared<Tileset>(element, QString(), job);
    return read(Markup::read(existingPath(element), job), job);
}

std::shared_ptr<const Tileset> Tileset::read(const Markup& file, Job& job) {
    requireTileset(file);
    return std::make_shared<Tileset>(file.root(), QFileInfo(file.path()).absoluteFilePath(), job);
}

std::shared_ptr<const Tileset> Tileset::readLeniently(const Element& element, Job& job) {
    Tileset set;
    set.isLenient_ = true;
    set.element_ = element;
    try {
        if (element.find(u"source") != nullptr) {
            const Markup file = Markup::read(existingPath(element), job);
            requireTileset(file);
            set.element_ = file.root();
            set.ownFile_ = QFileInfo(file.path()).absoluteFilePath();
        }
        set.readParts(job, {});
    } catch (const InputError& error) {
        set = Tileset();
        set.element_ = element;
        set.identity_ = element.place.text() + element.value(u"firstgid");
        set.fault_ = error;
    }
    return std::make_shared<const Tileset>(std::move(set));
}

Tileset::Tileset(Element element, QString ownFile, Job& job, const QImage& sheet)
    : element_(std::move(element)), ownFile_(std::move(ownFile)) {
    readParts(job, sheet);
}

const InputError* Tileset::faultOf(std::optional<int> id) const {
    if (fault_) return &*fault_;
    const auto found = id ? tileFaults_.find(*id) : tileFaults_.begin();
    return found != tileFaults_.end() ? &found->second : nullptr;
}

bool Tileset::isInsideTiled() const {
    static const QRegularExpression scheme("^(|qrc|ext):");
    const auto isInside = [](const Element* element) {
        return element != nullptr && element->value(u"source").contains(scheme);
    };
    return faultOf() != nullptr && (isInside(&element_) || isInside(element_.child(u"image")) ||
                                    std::ranges::any_of(element_.all(u"tile", u"image"), isInside));
}

void Tileset::readParts(Job& job, const QImage& sheet) {
    files_ << ownFile_;
    isAtlas_ = element_.flag(u"atlas", false);
    wangSets_ = readWangSets(element_);
    const Element* image = element_.child(u"image");
    const int least = image != nullptr || isAtlas_ ? 1 : 0;
    tileSize_ = {element_.integer(u"tilewidth", least, maxCellPixels),
                 element_.integer(u"tileheight", least, maxCellPixels)};
    if (const Element* offset = element_.child(u"tileoffset"))
        offset_ = {offset->integer(u"x", -farthestOffset, farthestOffset, 0),
                   offset->integer(u"y", -farthestOffset, farthestOffset, 0)};
    for (std::size_t i = 0; i < element_.children.size(); ++i)
        if (element_.children[i].name == u"tile")
            notes_[element_.children[i].integer(u"id", 0, highestTileId)] = i;
    if (image != nullptr)
        cutSheet(*image, sheet);
    else
        collect(job);
    identity_ += QStringLiteral(" %1 %2").arg(offset_.x()).arg(offset_.y());
    files_.removeAll({});
}

std::shared_ptr<const Tileset> Tileset::reread(Job& job) const {
    return hasOwnFile() ? read(Markup::read(ownFile_, job), job) : read(element_, job);
}

QImage Tileset::readImage(const Element& image) {
    if (!embeddedBytesOf(image)) files_ << existingPath(image);
    return readImageOf(image);
}

Element sheetElement(const QString& sheet, QSize tileSize, int margin, int spacing,
                     std::optional<QRgb> key) {
    const QFileInfo file(sheet);
    Element image{.name = "image", .attributes = {{"source", file.fileName()}}, .place = {sheet}};
    if (key) image.set("trans", QString::asprintf("%06x", *key & RGB_MASK));
    Element element{.name = "tileset",
                    .attributes = {{"name", file.completeBaseName()},
                                   {"tilewidth", QString::number(tileSize.width())},
                                   {"tileheight", QString::number(tileSize.height())}},
                    .children = {image},
                    .place = {sheet}};
    if (margin > 0) element.set("margin", QString::number(margin));
    if (spacing > 0) element.set("spacing", QString::number(spacing));
    return element;
}

QImage readImageOf(const Element& image) {
    QBuffer embedded;
    embedded.setData(embeddedBytesOf(image).value_or(QByteArray()));
    QImage picture = embedded.size() > 0 ? readPicture(embedded, image.place.file)
                                         : readSheetPicture(existingPath(image));
    if (image.value(u"trans").isEmpty()) return picture;
    const QColor key = QColor::fromString(u'#' + image.value(u"trans").trimmed().remove(u'#'));
    if (!key.isValid()) image.reject(u"trans", Text::tr("a colour such as \"#7cc35a\""));
    std::ranges::replace(pixelsOf(picture), key.rgb(), 0);
    return picture;
}

/// The file's own counts of columns and tiles are often wrong, and Tiled ignores them too.
void Tileset::cutSheet(const Element& image, const QImage& given) {
    sheet_ = given.isNull() ? readImage(image) : given;
    margin_ = element_.integer(u"margin", 0, maxCellPixels, 0);
    spacing_ = element_.integer(u"spacing", 0, maxCellPixels, 0);
    const auto count = [&](int length, int tile) {
        return std::max(0, (length - margin_ + spacing_) / (tile + spacing_));
    };
    columns_ = count(sheet_.width(), tileSize_.width());
    idCount_ = columns_ * count(sheet_.height(), tileSize_.height());
    // A sheet that is not written yet has no canonical path.
    identity_ =
        QString::asprintf("%d %d %d %d ", tileSize_.width(), tileSize_.height(), margin_,
                          spacing_) +
        (given.isNull() ? identityOf(image) : QFileInfo(image.path(u"source")).absoluteFilePath());
}

void Tileset::collect(Job& job) {
    QMap<QString, QImage> known;
    qint64 bytes = 0;
    for (const auto& [id, position] : notes_) {
        job.checkpoint();
        try {
            collectTile(id, element_.children[position], known, bytes);
        } catch (const InputError& error) {
            if (!isLenient_) throw;
            tileFaults_.emplace(id, error);
        }
    }
    if (!isAtlas_) return;
    identity_ += u' ' + name();
    columns_ = element_.integer(u"columns", 0, maxSheetSide, 0);
    if (columns_ > 0) idCount_ = (idCount_ + columns_ - 1) / columns_ * columns_;
}

void Tileset::collectTile(int id, const Element& tile, QMap<QString, QImage>& known,
                          qint64& bytes) {
    constexpr qint64 mostBytes = qint64(1) << 30U;
    const Element* image = tile.child(u"image");
    if (image == nullptr) return;
    QImage& picture = known[identityOf(*image)];
    if (picture.isNull() && bytes <= mostBytes)
        bytes += (picture = readImage(*image)).sizeInBytes();
    if (bytes > mostBytes)
        throw InputError(tile.place,
                         Text::tr("Tiles this large would take more than %1 MB of memory.")
                             .arg(Text::count(mostBytes >> 20U)),
                         Text::tr("Scale their pictures down."));
    const QRect rect(tile.integer(u"x", 0, picture.width() - 1, 0),
                     tile.integer(u"y", 0, picture.height() - 1, 0),
                     tile.integer(u"width", 1, picture.width(), picture.width()),
                     tile.integer(u"height", 1, picture.height(), picture.height()));
    const Part& part =
        collection_[id] = {picture,
                           rect,
                           {tile.integer(u"originx", -farthestOffset, farthestOffset, 0),
                            tile.integer(u"originy", -farthestOffset, farthestOffset, 0)}};
    if (isAtlas_)
        atlasSpan_ = std::max(
            atlasSpan_, std::max(rect.width(), rect.height()) + 2 * part.origin.manhattanLength());
    else
        tileSize_ = tileSize_.expandedTo(rect.size());
    idCount_ = id + 1;
    identity_ += QString::asprintf(" %d %d %d ", id, rect.x(), rect.y()) + identityOf(*image);
}

QSize Tileset::gridSize() const {
    if (isAtlas_) return tileSize_;
    QSize size = tileSize_.expandedTo({1, 1});
    for (const auto& [id, part] : collection_) size = size.boundedTo(part.rect.size());
    return size;
}

bool Tileset::has(int id) const {
    return sheet_.isNull() ? collection_.contains(id) : id >= 0 && id < idCount_;
}

QRect Tileset::rectOf(int id) const {
    if (!has(id)) return {{}, gridSize()};
    if (sheet_.isNull()) return collection_.at(id).rect;
    return {QPoint(margin_ + id % columns_ * (tileSize_.width() + spacing_),
                   margin_ + id / columns_ * (tileSize_.height() + spacing_)),
            tileSize_};
}

QImage Tileset::pictureOf(int id) const {
    if (!has(id)) return transparent(gridSize().width(), gridSize().height());
    QImage picture = (sheet_.isNull() ? collection_.at(id).picture : sheet_).copy(rectOf(id));
    if (!isAtlas_ || !sheet_.isNull()) return picture;
    if (const QColor tint = QColor::fromString(noteOn(id)->value(u"tint")); tint.isValid())
        for (QRgb& pixel : pixelsOf(picture))
            pixel = qRgba(qRed(pixel) * tint.red() / 255, qGreen(pixel) * tint.green() / 255,
                          qBlue(pixel) * tint.blue() / 255, qAlpha(pixel) * tint.alpha() / 255);
    return oriented(picture, int(noteOn(id)->value(u"variant").toUInt() % orientationCount));
}

Tileset::Cut Tileset::cutOf(int id) const {
    if (!has(id)) return {};
    const Element& image = *(sheet_.isNull() ? *noteOn(id) : element_).child(u"image");
    return {image.value(u"source").isEmpty() ? QString() : QDir::cleanPath(image.path(u"source")),
            rectOf(id)};
}

bool Tileset::isCutFromFiles() const {
    std::vector<const Element*> images = element_.all(u"image");
    for (const auto& [id, part] : collection_) images.push_back(noteOn(id)->child(u"image"));
    return !isAtlas_ && element_.value(u"tilerendersize") != u"grid" &&
           std::ranges::all_of(images, [](const Element* image) {
               return !image->value(u"source").isEmpty() && image->value(u"trans").isEmpty();
           });
}

const Element* Tileset::noteOn(int id) const {
    const auto found = notes_.find(id);
    return found == notes_.end() ? nullptr : &element_.children[found->second];
}

int Tileset::firstFrameOf(int id) const {
    const Element* note = noteOn(id);
    if (note == nullptr) return id;
    const std::vector<const Element*> frames = note->all(u"animation", u"frame");
    const int first = frames.empty() ? id : frames.front()->value(u"tileid").toInt();
    return has(first) ? first : id;
}

QRect Tileset::placeOf(int id, QSize grid, bool isOnSide) const {
    QSize picture = rectOf(id).size();
    if (isAtlas_ && collection_.contains(id)) {
        if (isOnSide !=
            (turnsOf(int(noteOn(id)->value(u"variant").toUInt() % orientationCount)) % 2 == 1))
            picture.transpose();
        return {
            QPoint((grid.width() - picture.width()) / 2, -(grid.height() + picture.height()) / 2) -
                collection_.at(id).origin,
            picture};
    }
    // The picture is centred in a box that stands in the cell's corner.
    const bool fitsGrid = element_.value(u"tilerendersize") == u"grid";
    QSize box = fitsGrid ? grid : picture;
    QSize size = element_.value(u"fillmode") == u"preserve-aspect-fit"
                     ? picture.scaled(box, Qt::KeepAspectRatio)
                     : box;
    const QPoint offset(int(qint64(offset_.x()) * size.width() / picture.width()),
                        int(qint64(offset_.y()) * size.height() / picture.height()));
    if (isOnSide) {
        box.transpose();
        size.transpose();
    }
    return {offset + QPoint((box.width() - size.width()) / 2, -(box.height() + size.height()) / 2),
            size};
}

QRectF Tileset::objectBoxOf(int id, QSizeF size, bool isIsometric) const {
    const QSizeF own = collection_.contains(id) ? collection_.at(id).rect.size() : gridSize();
    if (size.isEmpty()) size = own;
    QString anchor = element_.value(u"objectalignment");
    if (anchor.isEmpty() || anchor == u"unspecified")
        anchor = isIsometric ? "bottom" : "bottomleft";
    const double across = anchor.endsWith(u"left") ? 0 : anchor.endsWith(u"right") ? 1 : 0.5;
    const double down = anchor.startsWith(u"top") ? 0 : anchor.startsWith(u"bottom") ? 1 : 0.5;
    return {QPointF((offset_.x() / own.width() - across) * size.width(),
                    (offset_.y() / own.height() - down) * size.height()),
            size};
}

int Tileset::overhang(QSize grid) const {
    if (isAtlas_) return std::max(0, atlasSpan_ - std::min(grid.width(), grid.height()) + 1) / 2;
    // A tile may be turned on its side, which only a square one can be without reaching out.
    const int longest =
        std::max({tileSize_.width(), tileSize_.height(), grid.width(), grid.height()});
    return longest - std::min(grid.width(), grid.height()) +
           std::max(std::abs(offset_.x()), std::abs(offset_.y()));
}

double Tileset::probabilityOf(int id) const {
    const Element* note = noteOn(id);
    return note != nullptr ? note->number(u"probability", 0, 1e9, 1) : 1;
}

QString Tileset::propertyOf(int id, QStringView property) const {
    if (const Element* note = noteOn(id))
        for (const Element* one : note->all(u"properties", u"property"))
            if (one->value(u"name") == property) return one->value(u"value");
    return {};
}

std::vector<int> Tileset::allowedVariants() const {
    const Element* allowed = element_.child(u"transformations");
    if (allowed == nullptr) return {0};
    const bool across = allowed->flag(u"hflip", false);
    const bool down = allowed->flag(u"vflip", false);
    if (allowed->flag(u"rotate", false))
        return across || down ? std::vector{0, 1, 2, 3, 4, 5, 6, 7} : std::vector{0, 1, 2, 3};
    if (across && down) return {0, 2, 4, 6};
    return across || down ? std::vector{0, across ? 4 : 6} : std::vector{0};
}

bool Tileset::prefersUntransformed() const {
    const Element* allowed = element_.child(u"transformations");
    return allowed != nullptr && allowed->flag(u"preferuntransformed", false);
}

Element Tileset::elementFor(const QDir& folder, quint32 firstGid, bool embeds) const {
    embeds = embeds || !hasOwnFile();
    Element element{"tileset", {{"source", pathFrom(folder, ownFile_)}}};
    if (embeds) {
        element = element_;
        for (const QStringView key : {u"firstgid", u"version", u"tiledversion", u"type"})
            element.take(key);
        if (hasOldWangSets(element)) setWangSets(element, wangSets_);
        element = movedElement(std::move(element), QFileInfo(home()).absoluteDir(), folder);
    }
    element.attributes.insert(element.attributes.begin(), {"firstgid", QString::number(firstGid)});
    if (!embeds || sheet_.isNull()) return element;
    // Game engines rely on these counts and sizes, so they are set from the picture itself.
    element.set("tilecount", QString::number(idCount_));
    element.set("columns", QString::number(columns_));
    Element& image = *std::ranges::find(element.children, QStringView(u"image"), &Element::name);
    image.set("width", QString::number(sheet_.width()));
    image.set("height", QString::number(sheet_.height()));
    return element;
}

}  // namespace tilewave
