// A format that maps are written in. Each is described and implemented in one file, and has a row
// in exporting.cpp. Menus, file dialogs, help and errors all come from those rows.
#pragma once

#include "core/document/project.h"
#include "core/files/output_file.h"
#include "core/render/3d/camera.h"

namespace tilewave {

/// A project, and the choices that go with writing it.
struct Export {
    Project project;
    int scale = 1;                  // of pictures: the tiles' own pixels, times this
    LayerId layer = LayerId::None;  // that is being worked on
    /// If that layer's map is not finished, those of its empty cells that had no option left.
    std::optional<std::vector<Point>> errors{};
    std::optional<Shot3d> shot{};  // for a picture of a 3D map; without one, it shows everything
    bool drawsObjects = true;      // a picture has the tile objects and image layers
    bool keepsTiledJson = false;   // a .json name gets the linked map in its own format, even TMX
};

struct MapFormat {
    struct FileType {
        QString suffix;
        QString name;  // as a file dialog lists it
    };

    enum class Holds : std::uint8_t {
        AnyMap,
        FlatMaps,
        Maps3d,
        Meshes,  // 3D maps, and flat ones of irregular quads
    };

    std::vector<FileType> types;
    /// Throws InputError and Cancelled. It may add other files beside the one that is named.
    void (*write)(OutputFiles& files, const QString& path, const Export& content, Job& job);
    Holds holds = Holds::AnyMap;
    bool needsArt = true;  // so it cannot be written from stand-ins
    /// Throws the InputError that `write` would, as far as that can be told before solving.
    void (*check)(const QString& path, const Export& content) = nullptr;

    const char* action = nullptr;  // its name in the editor's File menu, if it is there
    QString title{};
    QString hint{};
    QString shortcut{};
    QString buttonText{};  // if it is on the toolbar too
};

}  // namespace tilewave
