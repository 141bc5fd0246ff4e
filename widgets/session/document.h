// The project that the editor has open, with its history and its file. Every change goes through
// here, and the signals say which parts differ, however the change came about.
#pragma once

#include <QDateTime>
#include <QObject>

#include "core/document/history.h"
#include "core/document/layer_edits.h"
#include "core/engine/map/cell_constraint.h"

namespace tilewave {

/// A way out of a problem, which the user may take with one click.
struct Offer {
    QString label;
    std::function<void()> take;
};

/// A message for the banner, usually of what went wrong.
struct Notice {
    QString text;
    std::vector<CellConstraint> clash{};  // their cells are crossed
    QList<Offer> offers{};
    QImage picture{};  // in screen pixels
};

/// All that is kept of a map while another tab is in view.
struct DocumentState {
    History history;
    QString path{};  // empty until the project has a file
    std::optional<std::uint64_t> savedRevision{};
    LayerId active = LayerId::None;
    QDateTime savedAt{};  // when the file was last changed, as far as this editor knows

    bool isModified() const { return savedRevision != history.revision(); }

    /// The name of the project's file, or else of its source, without the folder.
    QString title() const;

    /// The level that is open, if the file at `path` has several.
    QString level() const;
};

DocumentState stateOf(Project project, const QString& path, bool isSaved);

class Document : public QObject {
    Q_OBJECT

public:
    using Gesture = History::Gesture;

    /// Starts on firstProject().
    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return history().current(); }
    const History& history() const { return state_.history; }
    const DocumentState& state() const { return state_; }

    /// The layer that tools work on. In a map with no layers it is one that the project lacks.
    const Layer& active() const { return active_; }
    void setActive(LayerId id);
    bool hasRules() const { return active_.generator != nullptr; }
    bool isOnLand() const { return active_.land.has_value(); }

    /// The layer whose rules the panels show: the active one, or the last active one that had any.
    /// It is None if no layer has rules, and generator() then stays what it was.
    LayerId ruledLayer() const { return ruled_; }
    const Generator& generator() const { return *generator_; }
    const Source& source() const { return *generator_->source; }
    const RuleEdits& ruleEdits() const { return generator_->ruleEdits; }
    const Settings& settings() const { return generator_->settings; }
    const Model& model() const { return *generator_->model; }

    /// The project, or what it would become if the user clicked.
    const Project& shown() const { return preview_ ? *preview_ : project(); }
    const Generator& shownGenerator() const;
    void setPreview(std::optional<Project> preview);

    const QString& path() const { return state_.path; }
    bool isModified() const { return state_.isModified(); }
    void markSaved(const QString& path, std::optional<std::uint64_t> revision);

    QString title() const { return state_.title(); }

    /// Replaces the project and forgets its history.
    void start(Project project, const QString& path = {}, bool isSaved = true);

    /// Shows a map again, as state() gave it.
    void resume(DocumentState state);

    /// One step of the history, unless it changes nothing. A layer that it adds becomes active.
    void commit(Project next, const QString& label, Gesture gesture = Gesture::None);
    /// Makes a quick edit on the GUI thread, and commits it. A Refusal or an InputError becomes the
    /// notice, and false is returned.
    bool change(const QString& label, const std::function<Edited(Project)>& edit,
                Gesture gesture = Gesture::None);
    /// As change(), for an edit that only an InputError can stop.
    void arrange(const QString& label, const std::function<void(Project&)>& edit);
    /// As change(), for the ruled layer's generator.
    void changeGenerator(const QString& label, const std::function<void(Generator&)>& edit,
                         Gesture gesture = Gesture::None);
    /// Changes the active layer, if it is land.
    void changeLand(const QString& label, const std::function<void(Land&)>& edit,
                    Gesture gesture = Gesture::None);
    void undo();
    void redo();
    /// Undoes or redoes until History::position() is that.
    void goTo(std::size_t position);

    void setRuleEdits(const RuleEdits& edits);
    void setSettings(const Settings& settings, Gesture gesture = Gesture::None);
    /// A map that was asked for is part of the step that asked. One that replaces another is a
    /// step of its own.
    void setGeneratedMap(LayerId id, const TileCells& map);

    /// Changes the project without adding an undo step. amendAll() changes every version in the
    /// history.
    void amend(Project next);
    void amendAll(const std::function<void(Project&)>& edit);

    /// A notice stands until the next change that is not of the same gesture.
    const Notice& notice() const { return notice_; }
    void tell(Notice notice, Gesture gesture = Gesture::None);

signals:
    void sourceChanged();
    void rulesChanged();
    void settingsChanged();
    void artChanged();
    /// Another layer is active, or it has gained or lost its rules.
    void activeChanged();
    /// The project is about to be replaced by undo, redo, start() or resume().
    void aboutToJump();
    /// Another project has been opened.
    void started();
    /// Another map is shown, whether it has just been opened or not.
    void switched();
    /// The user wants a drawn layer replaced by a generated one.
    void generateRequested();

    /// The solver has just filled those cells of the ruled layer. Whoever asked for that emits
    /// this.
    void filled(const tilewave::Region& cells);
    /// The ruled layer has no map, and one has to be made.
    void mapWanted();

    /// The ruled layer has a map, and it or what was asked of it is not what it was.
    void mapChanged();

    /// Follows each of the above, and any other change to the project.
    void changed();

    void shownChanged();
    void fileChanged();
    void noticeChanged();

private:
    void announce(LayerId wanted);
    void chooseActive(LayerId wanted);

    DocumentState state_;
    Layer active_;
    LayerId ruled_ = LayerId::None;
    std::shared_ptr<const Generator> generator_;
    std::optional<Project> preview_;

    Notice notice_;
    Gesture noticeGesture_ = Gesture::None;
};

}  // namespace tilewave
