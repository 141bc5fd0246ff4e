#include "widgets/menus/file_menu.h"

#include <QPointer>
#include <QToolBar>

#include "core/export/exporting.h"
#include "widgets/controls/action.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/files/project_files.h"
#include "widgets/files/tileset_import.h"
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
    tools_ << addActionTo(
        *this,
        {"save", tr("&Save"), tr("Save the project, or the map into its own file"),
         QKeySequence::Save, Glyph::Save},
        [&files] { files.save(); });
    addActionTo(
        *this,
        {"saveAs", tr("Save &As…"), tr("Save the project under another name"), tr("Ctrl+Shift+S")},
        [&files] { files.saveAs(); });
    addSeparator();
    addExports();
    addSeparator();
    addActionTo(*this,
                {"closeMap", tr("&Close Map"), tr("Close the map that is shown"), tr("Ctrl+W")},
                [&files] { files.closeMap(files.maps().current()); });
    addActionTo(*this, {"quit", tr("&Quit"), tr("Close Tilewave"), tr("Ctrl+Q")}, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);
}

void FileMenu::addToolsTo(QToolBar& tools) const {
    addIconsTo(tools, tools_);
    for (const auto& [format, action] : exports_)
        if (!format.buttonText.isEmpty()) tools.addAction(action);
}

void FileMenu::addOpening() {
    const auto open = [this](const QString& location) { emit chosen(location); };
    tools_ << addActionTo(
        *this,
        {"newMap", tr("&New Map…"), tr("Start an empty map from a sheet or a Tiled tileset"),
         QKeySequence::New, Glyph::Plus},
        [this] {
            askToOpen(parentWidget(), tr("Choose the New Map's Sheet or Tileset"), tilesetFilter(),
                      [this](const QString& path) { startMapFrom(files_, path); });
        });
    auto* gallery =
        new GalleryMenu(tr("New &Generated Map"), GalleryMenu::Cards::ProjectsToo, this);
    connect(gallery, &GalleryMenu::chosen, this, open);
    addMenu(gallery);
    tools_ << addActionTo(
        *this,
        {"open", tr("&Open…"),
         tr("Open a project, a map from Tiled, Godot or LDtk, a tileset or a sample picture"),
         QKeySequence::Open, Glyph::Open},
        [this, open] { askToOpen(parentWidget(), tr("Open"), openFilter(), open); });
    recent_ = addMenu(tr("Open &Recent"));
    recent_->setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecentFiles);
    listRecentFiles();
    levels_ = addMenu(tr("Le&vel"));
    levels_->setObjectName("levels");
    connect(&files_.document(), &Document::switched, this, &FileMenu::listLevels,
            Qt::QueuedConnection);
    listLevels();
}

void FileMenu::listLevels() {
    levels_->clear();
    const std::optional<TiledLink>& link = files_.document().project().tiled;
    const ForeignMap* foreign = link ? link->foreign() : nullptr;
    levels_->menuAction()->setVisible(foreign != nullptr && foreign->levels.size() > 1);
    if (foreign == nullptr) return;
    for (const ForeignMap::Level& level : foreign->levels) {
        QAction* action = levels_->addAction(
            QString(level.title).replace(u'&', "&&"), this,
            [this, path = link->path(), name = level.name] { files_.open(path, name); });
        action->setCheckable(true);
        action->setChecked(level.name == foreign->level);
    }
}

void FileMenu::addExports() {
    for (const MapFormat& format : mapFormats()) {
        if (format.action == nullptr) continue;
        const bool hasButton = !format.buttonText.isEmpty();
        QAction* action = addActionTo(*this,
                                      {format.action, format.title, format.hint, format.shortcut,
                                       hasButton ? std::optional(Glyph::Export) : std::nullopt},
                                      [this, format] { askToExport(format); });
        if (hasButton) action->setIconText(format.buttonText);
        exports_.emplace_back(format, action);
    }
    again_ = addActionTo(*this,
                         {"exportAgain", tr("Export Aga&in"),
                          tr("Write the map to the file that it was last exported to"), tr("F12")},
                         [this] { exportTo(lastExports_.value(shownMap())); });
    QStringList scales;
    for (int power = 0; power < 5; ++power) scales << tr("%1×").arg(1 << power);
    addChoiceTo(*this, {"pictureScale", tr("PNG Sca&le"), scales},
                [this](int power) { pictureScale_ = 1 << power; });
    connect(&solve_, &SolveController::stateChanged, this, &FileMenu::enableExports);
    connect(&files_.document(), &Document::changed, this, &FileMenu::enableExports);
    enableExports();
}

void FileMenu::askToExport(const MapFormat& format) {
    const Document& document = files_.document();
    const Project& project = document.project();
    QString mark = document.ruledLayer() == LayerId::None
                       ? tr("land")
                       : QString::number(document.settings().seed);
    if (project.tiled) mark = project.tiled->hasFile() ? tr("copy") : tr("map");
    QStringList filters;
    for (const auto& [suffix, name] : format.types)
        filters << QStringLiteral("%1 (*.%2)").arg(name, suffix);
    askToWrite(parentWidget(), tr("Export the Map"), filters.join(u";;"),
               QFileInfo(document.title()).completeBaseName() + u'-' + mark + u'.' +
                   format.types.front().suffix,
               [this](const QString& path) { exportTo(path); });
}

quint64 FileMenu::shownMap() const {
    return files_.maps().idOf(files_.maps().current());
}

void FileMenu::exportTo(const QString& path) {
    const Document& document = files_.document();
    const Export content{
        .project = document.project(),
        .scale = pictureScale_,
        .layer = document.ruledLayer(),
        .shot = central_.shows3d() ? std::optional(central_.view3d().shot()) : std::nullopt};
    files_.write(
        path, [=](Job& job) { exportProject({path}, content, job); },
        [self = QPointer(this), path, map = shownMap()] {
            if (!self) return;
            self->lastExports_[map] = path;
            self->enableExports();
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
    const Document& document = files_.document();
    const bool hasMap = !document.hasRules() || solve_.showsMap();
    const QString last = QFileInfo(lastExports_.value(shownMap())).fileName();
    again_->setEnabled(hasMap && !last.isEmpty());
    again_->setText(last.isEmpty()
                        ? tr("Export Aga&in")
                        : tr("Export Aga&in to %1").arg(QString(last).replace(u'&', "&&")));
    for (const auto& [format, action] : exports_) {
        action->setEnabled(hasMap);
        action->setVisible(canHold(format, document.project()));
    }
}

}  // namespace tilewave
