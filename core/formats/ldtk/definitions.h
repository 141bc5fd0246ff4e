// The definitions that an LDtk project gains with new layers, and a new project to add them to.
#pragma once

#include "core/files/json_text.h"
#include "core/formats/ldtk/ldtk_layer.h"
#include "core/formats/tiled/properties.h"

namespace tilewave {

/// A project with one level of that many cells, and no layers. Its ids come from the file's name.
QByteArray blankLdtkProject(const QString& path, Extent size, int grid);

/// The text with what an identifier may not have replaced, or `usual` if it is empty.
QString ldtkIdentifierOf(QString text, const QString& usual);

/// An iid that is the same whenever its two parts are.
QString ldtkIidOf(const QString& owner, const QString& name);

/// Whether a Tiles layer with cells of that size can use the tileset as it is.
bool ldtkCanCut(const Tileset& set, int grid);

struct EntityKind {
    struct Field {
        QString name;
        QString type;  // as an instance's "__type" has it, such as "Int"
        int uid;
    };

    QString name;
    int uid;
    QString colour;  // as JSON, like the next two
    QString tags;
    QString tile;
    QPointF pivot;
    QSize size;
    std::vector<Field> fields{};
    bool isNew = false;  // so it can be given more fields
};

class NewDefinitions {
public:
    /// For the project, once it is written at `path`. It must outlive this. Throws InputError.
    NewDefinitions(const LdtkFile& project, QString path);

    int takeUid() { return nextUid_++; }

    /// The project's tileset for that sheet, which is added if need be. It must be one that
    /// ldtkCanCut().
    const LdtkTileset& tilesetFor(const Tileset& sheet);

    /// The entity of that name, which is added if need be.
    EntityKind& entityCalled(const QString& name, QSize size);

    /// Adds a layer just above the one with that uid, or beneath all. Returns its name and its uid.
    std::pair<QString, int> addLayer(const LayerStyle& style, const LdtkTileset* tileset, int grid,
                                     std::optional<int> above);

    /// Of a tileset's picture, as the written project has it.
    std::string pathTextOf(const LdtkTileset& tileset) const;

    /// `edits` are the other splices to the project's file, of which those in a definition are
    /// kept.
    Splices splices(const Splices& edits) const;

private:
    const Element& definitions() const { return *project_.root().child(u"defs"); }
    QString unusedIdentifier(QStringView list, const QString& wanted, const QString& usual);
    QStringList textsOf(QStringView list, const Splices& edits) const;

    const LdtkFile& project_;
    QString path_;
    int nextUid_;
    std::map<QString, QStringList> identifiers_;  // by list, in lower case
    std::map<int, LdtkTileset> tilesets_;
    QStringList newTilesets_;
    std::map<QString, EntityKind> entities_;
    std::map<std::optional<int>, QStringList> newLayers_;  // by the uid of the layer beneath them
};

}  // namespace tilewave
