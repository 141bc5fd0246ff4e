#include "widgets/session/document.h"

#include <QFileInfo>

#include "core/document/tiled_link.h"
#include "core/engine/map/solution.h"
#include "core/files/input_error.h"
#include "core/files/size_limits.h"
#include "core/project/built_in_projects.h"
#include "core/project/project_file.h"
#include "core/text/wording.h"

namespace tilewave {

namespace {

/// The layer to work on after a change: one that it has added, or the one that has taken the
/// active layer's rules or its place, or else the active layer still.
LayerId layerToFollow(const Project& before, const Project& after, const Layer& active) {
    const Layer* same = after.find(active.id);
    const bool hasLostRules = same != nullptr && active.generator && !same->generator;
    for (const Layer& layer : after.layers) {
        const Layer* was = before.find(layer.id);
        if (was == nullptr ? layer.hasTiles()
                           : hasLostRules && layer.generator && layer.generator != was->generator)
            return layer.id;
    }
    const auto added = std::ranges::find(after.layers, nullptr,
                                         [&](const Layer& layer) { return before.find(layer.id); });
    if (added != after.layers.end()) return added->id;
    if (same != nullptr || after.layers.empty()) return active.id;
    return after.layers[std::min(before.rowOf(active.id), after.layers.size() - 1)].id;
}

/// Layers that have just grown large enough for a sweep's streaks are made in blocks instead.
void avoidStreaks(const Project& before, Project& after) {
    for (const Layer& layer : after.layers) {
        if (!layer.lacksMap() || !wouldStreak(*layer.generator->model, layer.generator->settings))
            continue;
        const Generator* old =
            before.find(layer.id) != nullptr ? before.at(layer.id).generator.get() : nullptr;
        if (old != nullptr &&
            (old->settings.order != Order::Auto || wouldStreak(*old->model, old->settings)))
            continue;
        Generator generator = *layer.generator;
        generator.settings.order = Order::Blocks;
        after.setGenerator(layer.id, std::move(generator));
    }
}

}  // namespace

QString DocumentState::title() const {
    const Project& project = history.current();
    const auto generated = std::find_if(project.layers.rbegin(), project.layers.rend(),
                                        [](const Layer& layer) { return layer.isGenerated(); });
    if (!path.isEmpty())
        return level().isEmpty() ? QFileInfo(path).fileName()
                                 : level() + " (" + QFileInfo(path).fileName() + u')';
    if (generated != project.layers.rend()) {
        const QFileInfo file(generated->generator->source->request.location);
        return file.isNativePath() ? file.fileName() : file.completeBaseName();
    }
    return Document::tr("Untitled");
}

QString DocumentState::level() const {
    const std::optional<TiledLink>& link = history.current().tiled;
    const ForeignMap* foreign = link && !isProjectName(path) ? link->foreign() : nullptr;
    return foreign != nullptr && foreign->levels.size() > 1 ? foreign->level : QString();
}

DocumentState stateOf(Project project, const QString& path, bool isSaved) {
    DocumentState state{History(std::move(project)), path};
    state.savedAt = QFileInfo(path).lastModified();
    if (isSaved) state.savedRevision = state.history.revision();
    return state;
}

Document::Document(QObject* parent) : QObject(parent), state_(stateOf(firstProject(), {}, true)) {
    chooseActive(LayerId::None);
}

void Document::setActive(LayerId id) {
    if (id == active_.id || project().find(id) == nullptr) return;
    tell({});
    announce(id);
}

const Generator& Document::shownGenerator() const {
    const Layer* layer = shown().find(ruled_);
    return layer != nullptr && layer->generator ? *layer->generator : generator();
}

void Document::setPreview(std::optional<Project> preview) {
    if (!preview && !preview_) return;
    preview_ = std::move(preview);
    emit shownChanged();
}

void Document::markSaved(const QString& path, std::optional<std::uint64_t> revision) {
    state_.path = path;
    state_.savedAt = QFileInfo(path).lastModified();
    state_.savedRevision = revision;
    state_.history.endGesture();
    emit fileChanged();
}

void Document::start(Project project, const QString& path, bool isSaved) {
    emit aboutToJump();
    state_ = stateOf(std::move(project), path, isSaved);
    tell({});
    announce(active_.id);
    // A project's warnings were heard when its rules were first read.
    if (hasRules() && !isProjectName(path) && !source().warnings.isEmpty())
        tell({source().warnings.front()});
    if (const auto& link = this->project().tiled; link && !link->warning.isEmpty())
        tell({link->warning});
    emit switched();
    emit started();
}

void Document::resume(DocumentState state) {
    emit aboutToJump();
    state_ = std::move(state);
    tell({});
    announce(state_.active);
    emit switched();
}

void Document::commit(Project next, const QString& label, Gesture gesture) {
    if (next == project()) return setPreview({});
    if (const QString problem = unstorableTileIn(project(), next); !problem.isEmpty()) {
        setPreview({});
        return tell({problem}, gesture);
    }
    if (gesture == Gesture::None || gesture != noticeGesture_) tell({});
    if (const QString warning = warningOfSize(next);
        next.size != project().size && !warning.isEmpty())
        tell({warning}, gesture);
    if (path().isEmpty()) avoidStreaks(project(), next);
    const LayerId wanted = layerToFollow(project(), next, active_);
    state_.history.commit(std::move(next), label, gesture);
    announce(wanted);
}

bool Document::change(const QString& label, const std::function<Edited(Project)>& edit,
                      Gesture gesture) {
    Edited edited;
    try {
        edited = edit(project());
    } catch (const InputError& error) {
        edited = Refusal{error.message()};
    }
    if (const auto* refusal = std::get_if<Refusal>(&edited)) {
        tell({refusal->reason, refusal->clash});
        return false;
    }
    commit(std::get<Project>(std::move(edited)), label, gesture);
    return true;
}

void Document::arrange(const QString& label, const std::function<void(Project&)>& edit) {
    change(label, [&](Project next) {
        edit(next);
        return next;
    });
}

void Document::changeGenerator(const QString& label, const std::function<void(Generator&)>& edit,
                               Gesture gesture) {
    const auto changed = [&](Generator next) {
        edit(next);
        return next;
    };
    const auto onLayer = [&](Project next) {
        return editGenerator(std::move(next), ruled_, changed);
    };
    // After a refusal, the controls must go back to the settings as they still are.
    if (!change(label, onLayer, gesture)) emit settingsChanged();
}

void Document::changeLand(const QString& label, const std::function<void(Land&)>& edit,
                          Gesture gesture) {
    change(
        label, [&](Project next) { return editLand(std::move(next), active_.id, edit); }, gesture);
}

void Document::undo() {
    goTo(history().position() - std::size_t(history().undoLabel().has_value()));
}

void Document::redo() {
    goTo(history().position() + 1);
}

void Document::setRuleEdits(const RuleEdits& edits) {
    changeGenerator(tr("Change Rules"), [&](Generator& next) { next.setRuleEdits(edits); });
}

void Document::setSettings(const Settings& settings, Gesture gesture) {
    const Settings before = this->settings();
    const bool isSameSeed = settings.seed == before.seed;
    changeGenerator(
        isSameSeed ? tr("Change Settings") : tr("Change Seed"),
        [&](Generator& next) {
            if (settings.size != before.size) project().requireResizable(settings.size);
            requireSuitedGrid(*next.model, settings, titleOf(settings.topology));
            next.setSettings(settings);
        },
        gesture);
    if (const auto [pins, ends] = before.beyond(this->settings().size); pins + ends > 0)
        tell({tr("At this size, pins were dropped (%1), and cells of goals moved to the edge (%2).")
                  .arg(pins)
                  .arg(ends),
              {},
              {{tr("Undo"), [this] { undo(); }}}},
             gesture);
    if (generator().isDrawn() && this->settings() != before && settings.size == before.size &&
        settings.things == before.things && settings.invention == before.invention)
        tell({tr("This layer was drawn, so it keeps its cells. The change applies to what you "
                 "fill, extend or generate."),
              {},
              {{tr("Generate the Whole Layer"), [this] { emit generateRequested(); }}}},
             gesture);
}

void Document::setGeneratedMap(LayerId id, const TileCells& map) {
    Generator solved = *project().at(id).generator;
    const bool hadMap = solved.hasMap();
    const bool wasDrawn = solved.isDrawn();
    solved.setSolvedMap(map);
    if (hadMap) {
        const bool isMade = change(tr("Generate"), [&](Project next) {
            next.placeAfresh();
            return editGenerator(std::move(next), id, [&](const Generator&) { return solved; });
        });
        if (isMade && wasDrawn)
            tell({tr("What was drawn here has been replaced by a generated map."),
                  {},
                  {{tr("Bring It Back"), [this] { undo(); }}}});
        return emit mapChanged();  // if it was refused, the board goes back to the layer's own map
    }
    Project next = project();
    next.setGenerator(id, std::move(solved));
    next.placeAfresh();
    // A seed gives its map again, but a Tiled file that was saved meanwhile lacks the new cells.
    if (next.at(id).gids && !isModified()) state_.savedRevision.reset();
    amend(std::move(next));
}

void Document::amendAll(const std::function<void(Project&)>& edit) {
    state_.history.amendAll(edit);
    announce(active_.id);
}

void Document::tell(Notice notice, Gesture gesture) {
    noticeGesture_ = gesture;
    if (notice.text.isEmpty() && notice_.text.isEmpty()) return;
    notice_ = std::move(notice);
    emit noticeChanged();
}

void Document::amend(Project next) {
    state_.history.amend(std::move(next));
    announce(active_.id);
}

void Document::goTo(std::size_t position) {
    emit aboutToJump();
    const Project before = project();
    while (history().position() > position) state_.history.undo();
    while (history().position() < position && history().redoLabel()) state_.history.redo();
    tell({});
    announce(layerToFollow(before, project(), active_));
}

void Document::chooseActive(LayerId wanted) {
    const std::vector<Layer>& layers = project().layers;
    const auto firstThat = [&](const auto& suits) {
        const auto found = std::ranges::find_if(layers, suits);
        return found == layers.end() ? nullptr : &*found;
    };
    const Layer* ruled = project().find(ruled_);
    if (ruled == nullptr || !ruled->generator)
        ruled = firstThat([](const Layer& layer) { return layer.generator != nullptr; });
    const Layer* active = project().find(wanted);
    for (const bool mayBeHidden : {false, true})
        if (active == nullptr)
            active = firstThat([&](const Layer& layer) {
                return (layer.generator || layer.land) && (mayBeHidden || layer.style.isVisible);
            });
    if (active == nullptr) active = firstThat(&Layer::hasTiles);
    if (active != nullptr && active->generator) ruled = active;

    active_ = active != nullptr ? *active : Layer{{{}, LayerKind::Other}, LayerId::None};
    state_.active = active_.id;
    ruled_ = ruled != nullptr ? ruled->id : LayerId::None;
    if (ruled != nullptr) generator_ = ruled->generator;
}

void Document::announce(LayerId wanted) {
    preview_.reset();
    const Layer former = active_;
    const LayerId formerRuled = ruled_;
    const std::shared_ptr<const Generator> before = generator_;
    chooseActive(wanted);
    const std::shared_ptr<const Generator> now = generator_;
    const bool isOtherSource = now->source != before->source ||
                               (ruled_ != formerRuled && (now != before || !now->hasMap()));
    if (isOtherSource) emit sourceChanged();
    if (now->model != before->model) emit rulesChanged();
    if (now->settings != before->settings) emit settingsChanged();
    if (now->smooth != before->smooth || now->settings.wrap != before->settings.wrap)
        emit artChanged();
    if (isOtherSource || !now->asksTheSameAs(*before) || now->map != before->map)
        emit(now->hasMap() ? mapChanged() : mapWanted());
    if (active_.id != former.id || hasRules() != (former.generator != nullptr))
        emit activeChanged();
    emit changed();
    emit shownChanged();
    emit fileChanged();
}

}  // namespace tilewave
