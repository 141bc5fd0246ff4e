// The recipe that the tileset dialog edits, with its own undo. Edits are applied in the order in
// which they were made, each to the result of the one before. After the last, a worker compiles
// the recipe, diagnoses the rules and tries them on a small map.
#pragma once

#include <deque>
#include <set>

#include "core/explain/findings.h"
#include "core/sources/sheets/recipe_edits.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class TilesetEditSession : public QObject {
    Q_OBJECT

public:
    static constexpr QSize trialSize{288, 216};

    struct Result {
        RecipeTiles tiles;
        std::optional<Source> source;
        std::vector<Finding> findings;
        QImage trial;
        QString problem;  // why there is no source
    };

    TilesetEditSession(SourceRequest request, qreal ratio, QObject* parent = nullptr);

    const Recipe& recipe() const { return *request_.recipe; }
    const Result& result() const { return result_; }
    const RecipeTiles& tiles() const { return result_.tiles; }
    /// Why the last edit or compilation failed; empty if it did not.
    const QString& failure() const { return failure_; }
    /// Whether recipe() has yet to show some of the edits.
    bool hasPendingEdits() const { return isEditing_; }
    bool isSettled() const { return !isEditing_ && !working_.isRunning(); }
    bool isChanged() const { return isEditing_ || !past_.empty(); }

    /// Calls `change` on the GUI thread: at once, or when the earlier edits are done. With
    /// `continues`, as during a drag, it shares an undo step with the edit before.
    void edit(const std::function<void(Recipe&)>& change, bool continues = false);
    /// Calls `change` on the worker, where it may read files and throw InputError.
    void editInBackground(const std::function<void(Recipe&, Job&)>& change);
    void undo();
    void tryAnotherSeed();

    /// The sheet that is shown; null if there is none.
    const SheetPicture* sheet() const;
    void showSheet(std::size_t number);

    /// The names of the selected tiles.
    const std::set<std::string>& selection() const { return selection_; }
    void select(std::set<std::string> names);

    /// The selected tiles, each with its offset from the top left of the selection on the sheet.
    std::vector<std::pair<std::string, Point>> selectedBlock() const;

    BackgroundTask& task() { return working_; }

signals:
    void changed();

private:
    static Result compile(const SourceRequest& request, std::uint64_t seed, qreal ratio, Job& job);
    void enqueue(const std::function<void()>& step);
    void runWaitingSteps();
    void finishBackgroundEdit();
    void set(Recipe recipe, bool continues);
    void recompile();

    SourceRequest request_;
    qreal ratio_;
    std::uint64_t seed_ = 1;
    std::deque<Recipe> past_;
    std::deque<std::function<void()>> waiting_;  // the steps that wait for a background edit
    bool isEditing_ = false;                     // a background edit is under way
    bool isStale_ = false;                       // the recipe needs compiling
    bool hasUndoStep_ = false;                   // the current gesture has an entry in past_
    QString failure_;
    Result result_;
    std::size_t sheet_ = 0;
    std::set<std::string> selection_;
    BackgroundTask working_{this};
};

}  // namespace tilewave
