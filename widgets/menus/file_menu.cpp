#include "widgets/menus/file_menu.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>
#include <QToolBar>

#include "core/io/maps/map_export.h"
#include "core/io/sources/built_in_sources.h"
#include "widgets/menus/action.h"
#include "widgets/solve/solve_controller.h"

namespace tilewave {
namespace {

constexpr qsizetype mostRecentFiles = 10;
constexpr auto recentKey = "files/recent";
constexpr auto exportFolderKey = "files/exportFolder";

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void rememberFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
}

QString picturePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    return patterns.join(u' ');
}

}  // namespace

FileMenu::FileMenu(Document& document, const SolveController& solve, QWidget* window)
    : QMenu(tr("&File"), window), document_(document), solve_(solve) {
    QMenu* builtIn = addMenu(tr("&New"));
    for (const QString& name : builtInNames())
        builtIn
            ->addAction(name.left(1).toUpper() + name.mid(1), this, [this, name] { open({name}); })
            ->setObjectName(name);
    open_ = addActionTo(*this,
                        {"open",
                         tr("&Open…"),
                         tr("Open a tileset or a sample picture"),
                         {QKeySequence::Open},
                         Glyph::Open},
                        [this] { askToOpen(); });
    recent_ = addMenu(tr("Open &Recent"));
    recent_->setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecentFiles);
    listRecentFiles();

    addSeparator();
    exportPng_ = addActionTo(*this,
                             {"exportPng",
                              tr("&Export PNG…"),
                              tr("Write the map as a picture"),
                              {tr("Ctrl+E")},
                              Glyph::Export},
                             [this] { askToExport("png", tr("PNG pictures (*.png)")); });
    exportJson_ = addActionTo(*this,
                              {"exportJson",
                               tr("Export &JSON…"),
                               tr("Write the map's tiles and cells"),
                               {tr("Ctrl+Shift+E")},
                               Glyph::Export},
                              [this] { askToExport("json", tr("Tilewave maps (*.json)")); });
    exportPng_->setIconText(tr("PNG"));
    exportJson_->setIconText(tr("JSON"));
    QStringList scales;
    for (int power = 0; power < 5; ++power) scales << tr("%1×").arg(1 << power);
    addChoiceTo(*this, "pictureScale", tr("PNG &Scale"), scales,
                [this](int power) { pictureScale_ = 1 << power; });

    addSeparator();
    addActionTo(*this, {"quit", tr("&Quit"), tr("Close Tilewave"), {tr("Ctrl+Q")}}, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);

    connect(&solve, &SolveController::stateChanged, this, [this] {
        const bool hasMap = solve_.result() && solve_.result()->finished();
        exportPng_->setEnabled(hasMap);
        exportJson_->setEnabled(hasMap);
    });
}

void FileMenu::addToolsTo(QToolBar& tools) const {
    tools.addActions({open_, exportPng_, exportJson_});
}

void FileMenu::open(const SourceRequest& request) {
    opening_.start(tr("Reading %1").arg(QFileInfo(request.location).fileName()),
                   [this, request](Job& job) {
                       return [this, source = loadSource(request, job)] {
                           if (source.kind != SourceKind::BuiltIn)
                               rememberFile(QFileInfo(source.request.location).absoluteFilePath());
                           document_.setSource(source);
                       };
                   });
}

void FileMenu::askToOpen() {
    auto* dialog = new QFileDialog(parentWidget(), tr("Open a Tileset or a Sample"),
                                   QFileInfo(recentFiles().value(0)).path());
    dialog->setNameFilters(
        {tr("Tilesets and pictures (*.xml %1)").arg(picturePatterns()), tr("All files (*)")});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { open({path}); });
    dialog->open();
}

void FileMenu::askToExport(const QString& suffix, const QString& filter) {
    auto* dialog = new QFileDialog(parentWidget(), tr("Export the Map"),
                                   QSettings().value(exportFolderKey).toString(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QStringLiteral("%1-%2.%3")
                           .arg(QFileInfo(document_.title()).completeBaseName(),
                                QString::number(document_.settings().seed), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &FileMenu::exportTo);
    dialog->open();
}

void FileMenu::exportTo(const QString& path) {
    if (!exportPng_->isEnabled()) return;
    QSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
    const Settings& settings = document_.settings();
    const auto content = std::make_shared<const MapExport>(
        MapExport{{document_.model().tiles, solve_.board().tiles, settings.seed, settings.wrap},
                  document_.source().art,
                  pictureScale_});
    exporting_.enqueue(tr("Writing %1").arg(QFileInfo(path).fileName()),
                       [this, path, content](Job& job) {
                           exportMap({path}, *content, job);
                           return [this, path] {
                               emit exported(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
                           };
                       });
}

void FileMenu::listRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                           [this, path] { open({path}); });
    recent_->setEnabled(!recent_->isEmpty());
    recent_->addSeparator();
    recent_->addAction(tr("Clear the List"), this, [] { QSettings().remove(recentKey); });
}

}  // namespace tilewave
