#include "core/project/stored_example.h"

#include "core/files/json_text.h"
#include "core/runtime/example_bytes.h"
#include "core/text/text.h"

namespace tilewave {

std::string storedExampleOf(const Example& example) {
    ByteWriter out;
    writeExample(out, example.data);
    return jsonString(QString::fromLatin1(QByteArray::fromStdString(out.bytes).toBase64()));
}

std::shared_ptr<const Example> readStoredExample(const JsonField& field, std::size_t tileCount,
                                                 const Job& job) try {
    const QByteArray bytes = QByteArray::fromBase64(field.text().toLatin1());
    ByteReader in(std::as_bytes(std::span(bytes.constData(), bytes.size())));
    ExampleData data = readExample(in, tileCount);
    in.require(in.left() == 0);
    return std::make_shared<const Example>(std::move(data), job);
} catch (const runtime::Error&) {
    field.reject(Text::tr("an example as Tilewave saved it"));
}

}  // namespace tilewave
