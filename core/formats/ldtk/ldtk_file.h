// The text of an LDtk project or of one of its level files, with its tree and the splices that
// change it.
#pragma once

#include "core/engine/work/job.h"
#include "core/formats/tiled/element.h"

namespace tilewave {

inline constexpr qint64 maxLdtkBytes = qint64(256) << 20U;

/// Of any length or place in a level.
inline constexpr int farthestLdtkPixel = 1 << 24;

class LdtkFile : public SplicedText {
public:
    /// Lists of tiles are left for tilesIn(). Throws InputError and Cancelled.
    LdtkFile(const QString& path, const QByteArray& bytes, Job& job);

    const Element& root() const { return root_; }
    const QString& path() const { return root_.place.file; }

    /// The items of a list of tiles. Throws InputError and Cancelled.
    std::vector<Element> tilesIn(const Element& list, Job& job) const;

    /// The JSON of the object's member, or nothing if it has none.
    QString jsonOf(const Element& object, QStringView key) const;

    /// Gives a member that the object has another value, as JSON. One that it lacks is not added.
    Splice setting(const Element& object, QStringView key, const QString& json) const;
    Splice setting(const Element& object, QStringView key, qint64 number) const {
        return setting(object, key, QString::number(number));
    }

    /// Gives a list other items, laid out as its own are.
    Splice listing(const Element& object, QStringView key, const QStringList& items) const;

    /// Keeps the paths in the file true, where they were counted from `from` and now are from `to`.
    Splices movingPaths(const QDir& from, const QDir& to) const;

private:
    std::optional<Span> spanOf(const Element& object, QStringView key) const;

    Element root_;
};

/// The objects in the list with that key. Throws InputError if `isRequired` and there is no list.
std::span<const Element> ldtkItemsOf(const Element& object, QStringView key,
                                     bool isRequired = false);

/// The numbers in the text of a list. Throws InputError, which names the object's key.
std::vector<int> ldtkIntegersOf(const Element& object, QStringView key, QStringView text);

inline std::vector<int> ldtkIntegersOf(const Element& object, QStringView key) {
    return ldtkIntegersOf(object, key, object.value(key));
}

/// A list of two numbers of pixels. Throws InputError.
QPoint ldtkPointOf(const Element& object, QStringView key);

/// Nothing for null, or if the key is missing. Throws InputError.
std::optional<int> ldtkNullableOf(const Element& object, QStringView key);

/// The object in the list whose "uid" is that, or null.
const Element* ldtkItemWithUid(const Element& object, QStringView list, std::optional<int> uid);

}  // namespace tilewave
