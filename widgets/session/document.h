// The project that the editor has open, with its history and its file. Every change goes through
// here, and the signals say which parts differ, however the change came about.
#pragma once

#include <QObject>

#include "core/document/history.h"
#include "core/engine/map/cell_constraint.h"

namespace tilewave {

/// A way out of a problem, which the user may take with one click.
struct Offer {
    QString label;
    std::function<void()> take;
};

/// What went wrong last.
struct Notice {
    QString text;
    std::vector<CellConstraint> clash{};  // their cells are crossed
    QList<Offer> offers{};
    QImage picture{};  // in screen pixels
};

class Document : public QObject {
    Q_OBJECT

public:
    using Gesture = History::Gesture;

    /// Starts on the island.
    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return history_.current(); }
    const Generator& generator() const { return project(); }
    const History& history() const { return history_; }
    const Source& source() const { return *project().source; }
    const RuleEdits& ruleEdits() const { return project().ruleEdits; }
    const Settings& settings() const { return project().settings; }
    const Model& model() const { return *project().model; }
    Mode mode() const { return project().mode; }

    /// The project, or what it would become if the user clicked.
    const Project& shown() const { return preview_ ? *preview_ : project(); }
    void setPreview(std::optional<Project> preview);

    /// Empty until the project has a file.
    const QString& path() const { return path_; }
    bool isModified() const { return savedRevision_ != history_.revision(); }
    void markSaved(const QString& path, std::optional<std::uint64_t> revision);

    /// The name of the project's file, or else of its source, without the folder.
    QString title() const;

    /// Replaces the project and forgets its history.
    void start(Project project, const QString& path = {}, bool isSaved = true);

    /// One step of the history, unless it changes nothing.
    void commit(Project next, const QString& label, Gesture gesture = Gesture::None);
    void undo();
    void redo();

    /// Without `edits`, those that there are follow their tiles.
    void setSource(Source source, const std::optional<RuleEdits>& edits = {});

    /// The same rules with the art that their files have now. It is no step of the history.
    void refreshArt(std::shared_ptr<const Source> source,
                    std::shared_ptr<const Autotiles> landTiles);

    void setRuleEdits(RuleEdits edits);
    void setSettings(const Settings& settings, Gesture gesture = Gesture::None);

    /// A map that was asked for is part of the step that asked. One that replaces another is a
    /// step of its own.
    void setGeneratedMap(const TileCells& map);

    void setMode(Mode mode);

    /// Changes the level in every step of the history, which is no step itself.
    void amendLevel(const std::function<void(Level&)>& change);

    /// It stands until the next change that is not of the same gesture.
    const Notice& notice() const { return notice_; }
    void tell(Notice notice, Gesture gesture = Gesture::None);

signals:
    void sourceChanged();
    void rulesChanged();
    void settingsChanged();
    void artChanged();
    void modeChanged();

    /// There is no map, and one has to be made.
    void mapWanted();

    /// There is a map, and it or what was asked of it is not what it was.
    void mapChanged();

    /// Follows each of the above, and any other change to the project.
    void changed();

    void shownChanged();
    void fileChanged();
    void noticeChanged();

private:
    bool fits(const Model& model, Extent size);
    void amend(Project next);
    void travel(void (History::*move)());
    void announce(const Project& before);

    History history_;
    std::optional<Project> preview_;
    QString path_;
    std::optional<std::uint64_t> savedRevision_;
    Notice notice_;
    Gesture noticeGesture_ = Gesture::None;
};

}  // namespace tilewave
