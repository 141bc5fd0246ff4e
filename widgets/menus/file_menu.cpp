#include "widgets/menus/file_menu.h"

#include <QDir>
#include <QToolBar>

#include "core/project/project_export.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/files/project_files.h"
#include "widgets/menus/gallery_menu.h"
#include "widgets/panels/central_view.h"
#include "widgets/session/solve_controller.h"
#include "widgets/view3d/view_3d.h"

namespace tilewave {

FileMenu::FileMenu(ProjectFiles& files, const SolveController& solve, const CentralView& central,
                   QWidget* window)
    : QMenu(tr("&File"), window), files_(files), solve_(solve), central_(central) {
    addOpening();
    addSeparator();
    tools_ << addActionTo(*this,
                          {"save",
                           tr("&Save"),
                           tr("Save the project, or the Tiled map"),
                           {QKeySequence::Save},
                           Glyph::Save},
                          [&files] { files.save(); });
    addActionTo(*this,
                {"saveAs",
                 tr("Save &As…"),
                 tr("Save the project under another name"),
                 {tr("Ctrl+Shift+S")}},
                [&files] { files.saveAs(); });
    addSeparator();
    addExports();
    addSeparator();
    addActionTo(*this, {"quit", tr("&Quit"), tr("Close Tilewave"), {tr("Ctrl+Q")}}, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);
}

void FileMenu::addToolsTo(QToolBar& tools) const {
    addIconsTo(tools, tools_);
    tools.addActions(exports_.first(4));
}

void FileMenu::addOpening() {
    const auto open = [this](const QString& location) { emit chosen(location); };
    auto* gallery = new GalleryMenu(tr("&New"), this);
    connect(gallery, &GalleryMenu::chosen, this, open);
    addMenu(gallery);
    tools_ << addActionTo(
        *this,
        {"open",
         tr("&Open…"),
         tr("Open a project, a Tiled map, a tileset or a sample picture"),
         {QKeySequence::Open},
         Glyph::Open},
        [this, open] { askToOpen(parentWidget(), tr("Open"), openFilter(), open); });
    recent_ = addMenu(tr("Open &Recent"));
    recent_->setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecentFiles);
    listRecentFiles();
}

void FileMenu::addExports() {
    exports_ << addActionTo(*this,
                            {"exportPng",
                             tr("&Export PNG…"),
                             tr("Write the map as a picture"),
                             {tr("Ctrl+E")},
                             Glyph::Export},
                            [this] { askToExport("png", tr("PNG pictures (*.png)")); });
    exports_.back()->setIconText(tr("PNG"));
    exports_ << addActionTo(*this,
                            {"exportJson",
                             tr("Export &JSON…"),
                             tr("Write the map's tiles and cells"),
                             {tr("Ctrl+Shift+E")},
                             Glyph::Export},
                            [this] { askToExport("json", tr("Tilewave maps (*.json)")); });
    exports_.back()->setIconText(tr("JSON"));
    exports_ << addActionTo(
        *this,
        {"exportTiled",
         tr("Export for &Tiled…"),
         tr("Write a map that Tiled and most engines open"),
         {},
         Glyph::Export},
        [this] {
            if (files_.document().mode() == Mode::Level)
                return askToExport(QFileInfo(files_.document().project().level->path()).suffix(),
                                   files_.levelFilter());
            askToExport("tmx", tr("Tiled maps (*.tmx)") + ";;" + tr("Tiled JSON maps (*.tmj)"));
        });
    exports_.back()->setIconText(tr("Tiled"));
    exports_ << addActionTo(
        *this,
        {"exportGltf",
         tr("Export &glTF…"),
         tr("Write the 3D map for an engine or a modeller"),
         {},
         Glyph::Export},
        [this] { askToExport("glb", tr("Binary glTF (*.glb)") + ";;" + tr("glTF (*.gltf)")); });
    exports_.back()->setIconText(tr("glTF"));
    exports_ << addActionTo(
        *this, {"exportVox", tr("Export &Voxels…"), tr("Write the 3D map for MagicaVoxel")},
        [this] { askToExport("vox", tr("MagicaVoxel models (*.vox)")); });
    exports_ << addActionTo(*this,
                            {"exportCsv", tr("Export &CSV…"),
                             tr("Write the cells as rows of numbers, or a list of 3D placements")},
                            [this] { askToExport("csv", tr("CSV files (*.csv)")); });
    exports_ << addActionTo(
        *this,
        {"exportRules", tr("Export Rules for a Ga&me…"),
         tr("Write the rules and settings, for a game to make maps from as it runs")},
        [this] { askToExport("twrules", tr("Compiled rules (*.twrules)")); });
    QStringList scales;
    for (int power = 0; power < 5; ++power) scales << tr("%1×").arg(1 << power);
    addChoiceTo(*this, {"pictureScale", tr("PNG Sca&le"), scales},
                [this](int power) { pictureScale_ = 1 << power; });
    connect(&solve_, &SolveController::stateChanged, this, &FileMenu::enableExports);
    connect(&files_.document(), &Document::changed, this, &FileMenu::enableExports);
    enableExports();
}

void FileMenu::askToExport(const QString& suffix, const QString& filter) {
    const Project& project = files_.document().project();
    const QStringList marks = {QString::number(project.settings.seed), tr("land"), tr("copy")};
    const QString name = QStringLiteral("%1-%2.%3")
                             .arg(QFileInfo(files_.document().title()).completeBaseName(),
                                  marks[int(project.mode)], suffix);
    const auto shot = central_.shows3d() ? std::optional(central_.view3d().shot()) : std::nullopt;
    askToWrite(parentWidget(), tr("Export the Map"), filter, name, [=, this](const QString& path) {
        files_.write(path, [=, scale = pictureScale_](Job& job) {
            requireExportable({path}, project, scale);
            exportProject({path}, project, scale, job, {}, shot);
        });
    });
}

void FileMenu::listRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                           [this, path] { emit chosen(path); });
    recent_->setEnabled(!recent_->isEmpty());
    recent_->addSeparator();
    recent_->addAction(tr("Clear the List"), this, forgetFiles);
}

void FileMenu::enableExports() {
    const Project& project = files_.document().project();
    for (QAction* action : exports_)
        action->setEnabled(project.mode != Mode::Terrain ||
                           (solve_.showsMap() && project.hasMap()));
    exports_[1]->setVisible(project.mode != Mode::Level);
    exports_.back()->setVisible(project.mode == Mode::Terrain);
    exports_[2]->setVisible(!project.is3d());
    exports_[3]->setVisible(project.is3d());
    exports_[4]->setVisible(project.is3d() && project.source->shapes->isOfVoxels());
}

}  // namespace tilewave
