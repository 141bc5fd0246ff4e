#include "core/formats/models/gltf_data.h"

#include <cmath>

#include <QUrl>
#include <QtEndian>

#include "core/files/input_file.h"
#include "core/formats/models/model_bytes.h"

namespace tilewave {

struct GltfComponent {
    int bytes;
    double largest;
    double (*read)(const char*);
};

namespace {

template <typename Number>
constexpr GltfComponent componentAs{
    sizeof(Number), std::is_integral_v<Number> ? double(std::numeric_limits<Number>::max()) : 1,
    [](const char* bytes) { return double(qFromLittleEndian<Number>(bytes)); }};

GltfComponent componentOf(const JsonField& type) {
    static const QMap<int, GltfComponent> known = {
        {5120, componentAs<qint8>},   {5121, componentAs<quint8>},  {5122, componentAs<qint16>},
        {5123, componentAs<quint16>}, {5125, componentAs<quint32>}, {5126, componentAs<float>}};
    if (!known.contains(type.integer(5120, 5126)))
        type.reject(Text::tr("one of %1").arg("5120, 5121, 5122, 5123, 5125, 5126"));
    return known[type.integer(5120, 5126)];
}

int offsetIn(const JsonField& object) {
    return object[u"byteOffset"].exists() ? object[u"byteOffset"].integer(0, INT_MAX) : 0;
}

std::optional<QByteArray> dataIn(const JsonField& uri) {
    if (!uri.text().startsWith(u"data:")) return std::nullopt;
    return QByteArray::fromBase64(uri.text().section(u',', 1).toLatin1());
}

QString fileIn(const JsonField& uri) {
    return pathBeside(uri.path(), QUrl::fromPercentEncoding(uri.text().toUtf8()));
}

}  // namespace

struct GltfData::Layout {
    GltfComponent component;
    int own;  // numbers in an element
    int wanted;
    bool isNormalised = false;
};

GltfData::GltfData(const QString& path, ModelReader& reader)
    : reader_(reader), root_(open(path, binary_)) {
    if (!root_[u"asset"][u"version"].text().startsWith(u"2."))
        root_[u"asset"][u"version"].reject("\"2.0\"");
    for (const JsonField& extension : root_[u"extensionsRequired"].itemsIfAny())
        if (!extension.text().startsWith(u"KHR_materials_") &&
            !extension.equals("KHR_texture_transform") &&
            !extension.equals("KHR_mesh_quantization"))
            throw InputError({path},
                             Text::tr("The model needs the extension %1.").arg(extension.text()),
                             Text::tr("Export it again without compression or extensions."));
}

JsonField GltfData::open(const QString& path, QByteArray& binary) {
    const QByteArray bytes = openInput(path, maxModelBytes)->readAll();
    if (!bytes.startsWith("glTF")) return JsonField::parse(decodeText(bytes, path).toUtf8(), path);
    ModelBytes file{path, bytes};
    file.take(8);  // the magic number and the version
    const auto length = quint32(file.integer());
    const auto nextChunk = [&] {
        const auto size = quint32(file.integer());
        file.take(4);  // the chunk's type
        return file.take(size).rest.toByteArray();
    };
    const QByteArray json = nextChunk();
    if (file.offset < length) binary = nextChunk();
    return JsonField::parse(json, path);
}

const JsonField& GltfData::itemOf(const QString& list, const JsonField& reference) {
    if (!lists_.contains(list)) lists_[list] = root_[list].items();
    return lists_[list][reference.integer(0, int(lists_[list].size()) - 1)];
}

QByteArray GltfData::bufferOf(const JsonField& reference) {
    const JsonField uri = itemOf("buffers", reference)[u"uri"];
    if (!uri.exists()) return binary_;
    QByteArray& bytes = buffers_[reference.integer(0, INT_MAX)];
    if (!bytes.isEmpty()) return bytes;
    if (const std::optional<QByteArray> data = dataIn(uri)) return bytes = *data;
    reader_.files << fileIn(uri);
    return bytes = openInput(fileIn(uri), maxModelBytes)->readAll();
}

QByteArray GltfData::viewOf(const JsonField& view) {
    const QByteArray buffer = bufferOf(view[u"buffer"]);
    const qsizetype length = view[u"byteLength"].integer(0, INT_MAX);
    if (offsetIn(view) + length > buffer.size())
        view.reject(Text::tr("within its buffer, which has only %1 bytes and may be cut short")
                        .arg(buffer.size()));
    return QByteArray::fromRawData(buffer.constData() + offsetIn(view), length);
}

/// `place` has a "bufferView" and perhaps a "byteOffset".
std::vector<double> GltfData::decode(const JsonField& place, const Layout& layout, int count) {
    const JsonField& view = itemOf("bufferViews", place[u"bufferView"]);
    const QByteArray bytes = viewOf(view);
    const qsizetype size = layout.component.bytes * layout.own;
    const qsizetype stride =
        view[u"byteStride"].exists() ? view[u"byteStride"].integer(int(size), 252) : size;
    if (offsetIn(place) + (count - 1) * stride + size > bytes.size())
        place.reject(Text::tr("within its view, which has only %1 bytes").arg(bytes.size()));
    const char* first = bytes.constData() + offsetIn(place);
    std::vector<double> numbers(std::size_t(count) * layout.wanted, 1);
    for (qsizetype i = 0; i < count; ++i) {
        for (int k = 0; k < std::min(layout.own, layout.wanted); ++k) {
            const double number =
                layout.component.read(first + i * stride + k * layout.component.bytes);
            numbers[i * layout.wanted + k] =
                layout.isNormalised ? std::max(-1.0, number / layout.component.largest) : number;
        }
    }
    return numbers;
}

std::vector<double> GltfData::numbersOf(const JsonField& accessor, int width) {
    const int count = accessor[u"count"].integer(1, maxKitVertices);
    const Layout layout{componentOf(accessor[u"componentType"]),
                        1 + accessor[u"type"].oneOf({"SCALAR", "VEC2", "VEC3", "VEC4"}), width,
                        accessor[u"normalized"].equals(true)};
    const JsonField sparse = accessor[u"sparse"];

    std::vector<double> numbers = accessor[u"bufferView"].exists()
                                      ? decode(accessor, layout, count)
                                      : std::vector<double>(std::size_t(count) * width);
    if (!sparse.exists()) return numbers;
    const int changed = sparse[u"count"].integer(1, count);
    const std::vector<double> values = decode(sparse[u"values"], layout, changed);
    const double* value = values.data();
    for (const double place :
         decode(sparse[u"indices"], {componentOf(sparse[u"indices"][u"componentType"]), 1, 1},
                changed)) {
        if (std::isnan(place) || place < 0 || place >= count)
            sparse[u"indices"].reject(Text::tr("numbers below %1").arg(count));
        std::copy_n(std::exchange(value, value + width), width,
                    &numbers[std::size_t(place) * width]);
    }
    return numbers;
}

std::shared_ptr<const Texture> GltfData::textureOf(const JsonField& image) {
    const JsonField uri = image[u"uri"];
    if (!uri.exists()) {
        QByteArray bytes = viewOf(itemOf("bufferViews", image[u"bufferView"]));
        bytes.detach();
        return reader_.textureOf(bytes, root_.path());
    }
    const std::optional<QByteArray> data = dataIn(uri);
    return data ? reader_.textureOf(*data, root_.path())
                : reader_.textureAt(fileIn(uri), root_.path());
}

}  // namespace tilewave
