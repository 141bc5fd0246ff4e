#include "widgets/session/document.h"

#include <QFileInfo>

#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"

namespace tilewave {

Document::Document(QObject* parent)
    : QObject(parent),
      history_(Project(loadBuiltIn(builtInNames().front()))),
      savedRevision_(history_.revision()) {}

void Document::setPreview(std::optional<Project> preview) {
    if (!preview && !preview_) return;
    preview_ = std::move(preview);
    emit shownChanged();
}

void Document::markSaved(const QString& path, std::optional<std::uint64_t> revision) {
    path_ = path;
    savedRevision_ = revision;
    history_.endGesture();
    emit fileChanged();
}

QString Document::title() const {
    return QFileInfo(path_.isEmpty() ? source().request.location : path_).fileName();
}

void Document::start(Project project, const QString& path, bool isSaved) {
    const History former = std::exchange(history_, History(std::move(project)));
    path_ = path;
    savedRevision_ = isSaved ? std::optional(history_.revision()) : std::nullopt;
    tell({isProjectName(path) ? QString()
                              : source().warnings.value(0)});  // a project's were heard before
    announce(former.current());
}

void Document::commit(Project next, const QString& label, Gesture gesture) {
    if (next == project()) return setPreview({});
    if (gesture == Gesture::None || gesture != noticeGesture_) tell({});
    const Project before = project();
    history_.commit(std::move(next), label, gesture);
    announce(before);
}

void Document::undo() {
    travel(&History::undo);
}

void Document::redo() {
    travel(&History::redo);
}

void Document::setSource(Source source, const std::optional<RuleEdits>& edits) {
    QString warning = source.warnings.value(0);
    Project next = project();
    next.setSource(std::move(source));
    if (!fits(*next.model, next.settings.size)) return;
    if (edits) next.setRuleEdits(*edits);
    if (!edits && next.ruleEdits.empty() && !ruleEdits().empty())
        warning =
            tr("Your changes to pairs and weights do not apply to these rules, and are gone. Undo "
               "brings them back.");
    commit(std::move(next), tr("Change Source"));
    tell({warning});
}

void Document::refreshArt(std::shared_ptr<const Source> source,
                          std::shared_ptr<const Autotiles> landTiles) {
    Project next = project();
    next.source = std::move(source);
    next.landTiles = std::move(landTiles);
    amend(std::move(next));
}

void Document::setRuleEdits(RuleEdits edits) {
    Project next = project();
    next.setRuleEdits(std::move(edits));
    commit(std::move(next), tr("Change Rules"));
}

void Document::setSettings(const Settings& settings, Gesture gesture) {
    if (!fits(model(), settings.size)) return;
    Project next = project();
    next.setSettings(settings);
    commit(std::move(next),
           settings.seed == project().settings.seed ? tr("Change Settings") : tr("Change Seed"),
           gesture);
}

void Document::setGeneratedMap(const TileCells& map) {
    Project next = project();
    next.map = map;
    next.brokenRules = 0;
    if (project().hasMap()) return commit(std::move(next), tr("Generate"));
    amend(std::move(next));
}

void Document::setMode(Mode mode) {
    if (mode == project().mode || (mode == Mode::Level && !project().level)) return;
    Project next = project();
    next.mode = mode;
    tell({});
    amend(std::move(next));
}

void Document::amendLevel(const std::function<void(Level&)>& change) {
    const Project before = project();
    history_.amendAll([&](Project& version) {
        if (version.level) change(*version.level);
    });
    announce(before);
}

void Document::tell(Notice notice, Gesture gesture) {
    noticeGesture_ = gesture;
    if (notice.text.isEmpty() && notice_.text.isEmpty()) return;
    notice_ = std::move(notice);
    emit noticeChanged();
}

bool Document::fits(const Model& model, Extent size) {
    try {
        requireSolvableSize(model, size);
        return true;
    } catch (const InputError& error) {
        tell({error.message()});
        return false;
    }
}

void Document::amend(Project next) {
    const Project before = project();
    history_.amend(std::move(next));
    announce(before);
}

void Document::travel(void (History::*move)()) {
    const Project before = project();
    (history_.*move)();
    tell({});
    announce(before);
}

void Document::announce(const Project& before) {
    preview_.reset();
    const Project now = project();
    const bool isOtherSource = now.source != before.source;
    const bool asksAnew = isOtherSource || !now.asksTheSameAs(before);
    if (isOtherSource) emit sourceChanged();
    if (now.model != before.model) emit rulesChanged();
    if (now.settings != before.settings) emit settingsChanged();
    if (now.smooth != before.smooth || now.settings.wrap != before.settings.wrap) emit artChanged();
    if (now.mode != before.mode) emit modeChanged();
    if (asksAnew || now.map != before.map) emit(now.hasMap() ? mapChanged() : mapWanted());
    emit changed();
    emit shownChanged();
    emit fileChanged();
}

}  // namespace tilewave
