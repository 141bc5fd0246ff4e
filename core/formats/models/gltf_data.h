// The container of a glTF or GLB file, and the numbers in its buffers. Nothing that the file says
// of a length or an offset is taken on trust. Every member throws InputError.
#pragma once

#include <cfloat>

#include <QMap>

#include "core/files/json_field.h"
#include "core/formats/models/model_file.h"

namespace tilewave {

/// The field's list of numbers, or `usual` if it is not there.
template <std::size_t Count>
std::array<float, Count> floatsOr(const JsonField& list, std::array<float, Count> usual,
                                  double least = -FLT_MAX, double most = FLT_MAX) {
    if (list.exists())
        std::ranges::transform(list.items(Count), usual.begin(), [=](const JsonField& item) {
            return float(item.number(least, most));
        });
    return usual;
}

class GltfData {
public:
    /// The reader must outlive this.
    GltfData(const QString& path, ModelReader& reader);

    const JsonField& root() const { return root_; }
    /// The item of one of the root's lists whose position `reference` gives.
    const JsonField& itemOf(const QString& list, const JsonField& reference);

    /// `width` numbers for each element; those that an element lacks are 1. Normalised integers
    /// are scaled.
    std::vector<double> numbersOf(const JsonField& accessor, int width);
    /// The image as a texture; null if it names a file that is missing.
    std::shared_ptr<const Texture> textureOf(const JsonField& image);

private:
    struct Layout;

    static JsonField open(const QString& path, QByteArray& binary);
    QByteArray bufferOf(const JsonField& reference);
    QByteArray viewOf(const JsonField& view);
    std::vector<double> decode(const JsonField& place, const Layout& layout, int count);

    ModelReader& reader_;
    QByteArray binary_;  // a GLB's own buffer
    JsonField root_;
    QMap<QString, std::vector<JsonField>> lists_;
    QMap<int, QByteArray> buffers_;
};

}  // namespace tilewave
