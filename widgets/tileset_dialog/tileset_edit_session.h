// A recipe that is being worked on, with its own undo. After each change a worker compiles it,
// diagnoses it and tries it on a small map.
#pragma once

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
        std::vector<SheetPicture> sheets;
        std::map<std::string, BlockTile> inBlocks;
        std::optional<Source> source;
        std::vector<Finding> findings;
        QImage trial;
        QString problem;  // why there is no source
    };

    /// Runs on the worker, and may throw InputError.
    using Change = std::function<void(Recipe&, Job&)>;

    TilesetEditSession(SourceRequest request, qreal ratio, QObject* parent = nullptr);

    const Recipe& recipe() const { return *request_.recipe; }
    const Result& result() const { return result_; }
    bool isSettled() const { return !working_.isRunning(); }
    bool isChanged() const { return !past_.empty(); }

    /// With `continues`, it is part of the last step.
    void set(Recipe recipe, bool continues = false);
    void change(const Change& change);
    void undo();
    void tryAnotherSeed();

    /// The sheet that is shown; null if there is none.
    const SheetPicture* sheet() const;
    void showSheet(std::size_t number);

    /// Names of tiles.
    const std::set<std::string>& selection() const { return selection_; }
    void select(std::set<std::string> names);

    /// The selected tiles, each with its place on the sheet from the first corner of them all.
    std::vector<std::pair<std::string, Point>> selectedBlock() const;
    /// Its own, or else those that a layout gives it.
    Marks marksOf(const std::string& name) const;

    /// Null for an unknown name.
    QImage pictureOf(const std::string& name) const;

    BackgroundTask& task() { return working_; }

signals:
    void changed();

private:
    static Result compile(const SourceRequest& request, std::uint64_t seed, qreal ratio, Job& job);
    void recompile();

    SourceRequest request_;
    qreal ratio_;
    std::uint64_t seed_ = 1;
    std::deque<Recipe> past_;
    Result result_;
    std::map<std::string, std::pair<std::size_t, Point>> places_;
    std::size_t sheet_ = 0;
    std::set<std::string> selection_;
    BackgroundTask working_{this};
};

}  // namespace tilewave
