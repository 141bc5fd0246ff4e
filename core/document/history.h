// A project and its versions before and after. Undo swaps whole snapshots, so it is exact and never
// solves again. The oldest steps are forgotten once the snapshots pass a budget of bytes.
#pragma once

#include <deque>

#include <QStringList>

#include "core/document/project.h"

namespace tilewave {

class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t(256) << 20U;

    /// Changes that belong to one gesture, such as a stroke, are one step.
    // NOLINTNEXTLINE(performance-enum-size): values are counted up
    enum class Gesture : std::uint64_t { None };

    explicit History(Project first, std::size_t budget = defaultBudget);

    const Project& current() const { return current_.project; }

    /// A number that identifies the current version. Undo and redo restore it with the version.
    std::uint64_t revision() const { return current_.revision; }

    static Gesture newGesture();

    void commit(Project next, const QString& label, Gesture gesture = Gesture::None);

    /// Makes the next commit a new step, whatever its gesture.
    void endGesture() { gesture_ = Gesture::None; }

    /// Changes the current version without adding an undo step.
    void amend(Project project) { current_.project = std::move(project); }

    /// Changes every version, past and future, in a way that undo does not take back.
    void amendAll(const std::function<void(Project&)>& change);

    /// The name of the step that undo or redo would take, or nothing if there is none.
    std::optional<QString> undoLabel() const;
    std::optional<QString> redoLabel() const;

    void undo() { move(past_, future_); }
    void redo() { move(future_, past_); }

    /// The names of all steps, from the oldest that can be undone to the last that can be redone.
    QStringList labels() const;
    /// How many of those have been made.
    std::size_t position() const { return past_.size(); }

    /// The memory that the undo and redo steps hold beyond the current version.
    std::size_t bytes() const { return bytes_; }

private:
    struct Version {
        Project project;
        std::uint64_t revision = 0;
    };

    struct Step {
        Version version;
        QString label;
        std::size_t bytes = 0;
    };

    void move(std::deque<Step>& from, std::deque<Step>& to);
    void weigh(Step& step);

    Version current_;
    std::deque<Step> past_;
    std::deque<Step> future_;
    std::size_t budget_;
    std::size_t bytes_ = 0;

    Gesture gesture_ = Gesture::None;
};

}  // namespace tilewave
