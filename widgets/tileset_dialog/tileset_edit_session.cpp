#include "widgets/tileset_dialog/tileset_edit_session.h"

#include "core/explain/thumbnail.h"
#include "core/files/input_error.h"
#include "core/sources/loading/load_source.h"

namespace tilewave {

TilesetEditSession::TilesetEditSession(SourceRequest request, qreal ratio, QObject* parent)
    : QObject(parent), request_(std::move(request)), ratio_(ratio) {
    connect(&working_, &BackgroundTask::failed, this, [this](const QString& reason) {
        failure_ = reason;
        if (isEditing_) finishBackgroundEdit();
    });
    connect(&working_, &BackgroundTask::stopped, this, &TilesetEditSession::changed);
    // A cancelled edit only stops. Queued, so that others hear of the stop before the next start.
    connect(
        &working_, &BackgroundTask::stopped, this,
        [this] {
            if (isEditing_ && !working_.isRunning()) finishBackgroundEdit();
        },
        Qt::QueuedConnection);
    recompile();
}

void TilesetEditSession::edit(const std::function<void(Recipe&)>& change, bool continues) {
    enqueue([this, change, continues] {
        Recipe after = recipe();
        change(after);
        set(std::move(after), continues);
    });
}

void TilesetEditSession::editInBackground(const std::function<void(Recipe&, Job&)>& change) {
    enqueue([this, change] {
        isEditing_ = true;
        working_.start(tr("Reading the tiles"), [this, change, before = recipe()](Job& job) {
            Recipe after = before;
            change(after, job);
            return [this, after] {
                set(after, false);
                finishBackgroundEdit();
            };
        });
        emit changed();
    });
}

void TilesetEditSession::undo() {
    enqueue([this] {
        if (past_.empty()) return;
        request_.recipe = std::move(past_.back());
        past_.pop_back();
        hasUndoStep_ = false;
        isStale_ = true;
    });
}

void TilesetEditSession::tryAnotherSeed() {
    ++seed_;
    enqueue([this] { isStale_ = true; });
}

void TilesetEditSession::enqueue(const std::function<void()>& step) {
    if (!isEditing_) failure_.clear();
    waiting_.push_back(step);
    runWaitingSteps();
}

void TilesetEditSession::runWaitingSteps() {
    while (!isEditing_ && !waiting_.empty()) {
        const std::function<void()> step = std::move(waiting_.front());
        waiting_.pop_front();
        step();
    }
    if (!isEditing_ && std::exchange(isStale_, false)) recompile();
}

void TilesetEditSession::finishBackgroundEdit() {
    isEditing_ = false;
    isStale_ = true;  // even if nothing changed, since the edit may have cancelled a compilation
    runWaitingSteps();
}

void TilesetEditSession::set(Recipe recipe, bool continues) {
    constexpr std::size_t mostSteps = 200;
    hasUndoStep_ = hasUndoStep_ && continues;
    if (recipe == *request_.recipe) return;
    if (!std::exchange(hasUndoStep_, true)) past_.push_back(*request_.recipe);
    if (past_.size() > mostSteps) past_.pop_front();
    request_.recipe = std::move(recipe);
    isStale_ = true;
}

const SheetPicture* TilesetEditSession::sheet() const {
    const std::vector<SheetPicture>& sheets = tiles().sheets;
    return sheets.empty() ? nullptr : &sheets[std::min(sheet_, sheets.size() - 1)];
}

void TilesetEditSession::showSheet(std::size_t number) {
    sheet_ = number;
    emit changed();
}

void TilesetEditSession::select(std::set<std::string> names) {
    selection_ = std::move(names);
    selection_.erase("");
    emit changed();
}

std::vector<std::pair<std::string, Point>> TilesetEditSession::selectedBlock() const {
    std::vector<std::pair<std::string, Point>> block;
    Point corner{INT_MAX, INT_MAX};
    for (const std::string& name : selection_) {
        const Point cell = tiles().places.contains(name) ? tiles().places.at(name).second : Point();
        block.emplace_back(name, cell);
        corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
    }
    for (auto& [name, cell] : block) cell = cell - corner;
    return block;
}

TilesetEditSession::Result TilesetEditSession::compile(const SourceRequest& request,
                                                       std::uint64_t seed, qreal ratio, Job& job) {
    Result result;
    try {
        result.tiles = RecipeTiles(*request.recipe, job);
        result.tiles.addBlocks(*request.recipe);
        result.source = loadSource(request, job);
    } catch (const InputError& error) {
        result.problem = error.message();
        return result;
    }
    result.findings = findingsOn(result.source->model, job);
    Generator trial(*result.source);
    trial.settings = {.size = {16, 12}, .seed = seed, .budget = 4000};
    trial.settings.topology = result.source->defaults.topology;
    result.trial = thumbnailOf(trial, trialSize, ratio, job);
    return result;
}

void TilesetEditSession::recompile() {
    working_.start(tr("Working out the rules"), [this, request = request_, seed = seed_,
                                                 ratio = ratio_](Job& job) {
        return [this, result = compile(request, seed, ratio, job)] { result_ = result; };
    });
    emit changed();
}

}  // namespace tilewave
