#include "core/explain/lessons/handouts.h"

#include <QDir>

#include "core/engine/grid/floor_sheet.h"
#include "core/explain/lessons/narration.h"
#include "core/files/input_error.h"
#include "core/files/input_file.h"
#include "core/files/json_text.h"
#include "core/files/output_file.h"
#include "core/render/art/cell_drawing.h"
#include "core/text/text.h"
#include "core/text/wording.h"

namespace tilewave {
namespace {

constexpr std::array eventNames = {
    "pin",    "pick-cell", "pick-tile", "remove", "dead-end", "rest", "undo",    "strike",
    "reopen", "restart",   "abandon",   "search", "end",      "drop", "restore", "tell"};
static_assert(eventNames.size() == std::size_t(Event::Kind::Tell) + 1);

std::string logHeader(const Generator& generator, const Trace& trace) {
    constexpr std::array outcomes = {"solved", "impossible", "gave-up", "stuck", "cancelled"};
    const Model& model = *generator.model;
    std::vector<std::string> states;
    for (std::size_t i = 0; i < model.rules.stateCount(); ++i)
        states.push_back(
            jsonObject({{"tile", jsonString(labelOf(model.tiles[index(model.tileOf(stateAt(i)))]))},
                        {"weight", jsonNumber(model.rules.givenWeight(stateAt(i)))}}));
    return jsonObject(
        {{"format", jsonString("tilewave-trace")},
         {"version", "1"},
         {"seed", jsonString(QString::number(generator.settings.seed))},
         {"width", std::to_string(trace.problem.lattice.extent.width)},
         {"height", std::to_string(trace.problem.lattice.extent.height)},
         {"depth", std::to_string(trace.problem.lattice.extent.depth)},
         {"outcome", jsonString(trace.outcome ? outcomes[std::size_t(*trace.outcome)] : "cut")},
         {"states", jsonList(states)}});
}

JsonMembers membersOf(const Event& event, const Replay& replay) {
    JsonMembers members = {{"event", jsonString(eventNames[std::size_t(event.kind)])}};
    if (event.isAboutCell()) {
        members.emplace_back("x", std::to_string(replay.pointOf(event.cell).x));
        members.emplace_back("y", std::to_string(replay.pointOf(event.cell).y));
        if (replay.problem().rules.axes() == 3)
            members.emplace_back("z", std::to_string(replay.pointOf(event.cell).z));
    }
    if (event.state != StateId::None)
        members.emplace_back("state", std::to_string(index(event.state)));
    if (event.isRefusal()) members.emplace_back("side", jsonString(nameOf(event.side())));
    if (event.kind == Event::Kind::Reopen)
        members.emplace_back("radius", std::to_string(event.detail));
    return members;
}

QString frameIn(const QDir& folder, std::size_t number) {
    return folder.filePath(QString::asprintf("frame-%04zu.png", number));
}

/// The chosen cell has a white frame, and each dead end that the choice met a red ring.
QImage frameOf(const Replay& replay, WavePainter& cells, std::size_t choice) {
    const int side = cells.cellPixels();
    const FloorSheet sheet(cells.footprint().map());
    const Extent size = sheet.size();
    QImage frame(size.width * side, size.height * side, QImage::Format_ARGB32_Premultiplied);
    frame.fill(0);
    QPainter painter(&frame);
    forEachPoint(cells.footprint().map(), [&](Point at) {
        painter.drawImage(sheet.placeOf(at).x * side, sheet.placeOf(at).y * side,
                          cells.pictureAt(replay, at));
    });
    painter.scale(side, side);
    const auto boxBefore = [&](std::size_t position) {
        const Point at = sheet.placeOf(replay.pointOf(replay.trace().events[position - 1].cell));
        return QRectF(at.x + 0.04, at.y + 0.04, 0.92, 0.92);
    };
    const std::size_t start = replay.trace().choices[choice];
    painter.setPen(QPen(Qt::white, 0.08, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(boxBefore(start + 1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(QColor(0xff4438), 0.08));
    for (const std::size_t position : replay.trace().deadEnds)
        if (position > start && position <= replay.position())
            painter.drawEllipse(boxBefore(position));
    painter.end();
    return frame;
}

}  // namespace

void writeEventLog(const QString& path, const Generator& generator,
                   std::shared_ptr<const Trace> trace, Job& job) {
    OutputFile file(path);
    Replay replay(std::move(trace));
    const std::deque<Event>& events = replay.trace().events;
    file.write(logHeader(generator, replay.trace()) + '\n');
    for (std::size_t next = 0; replay.forward(Stride::Removal);) {
        job.report(next, events.size());
        for (; next < replay.position(); ++next) {
            JsonMembers members = membersOf(events[next], replay);
            if (events[next].isMoment())
                members.emplace_back(
                    "text", jsonString(narrate(*generator.model, replay, Stride::Removal)));
            file.write(jsonObject(members) + '\n');
        }
    }
    file.commit();
}

void writeFrames(const QString& folder, const Generator& generator,
                 std::shared_ptr<const Trace> trace, WaveView view, int scale, Job& job) {
    Replay replay(std::move(trace));
    const std::vector<std::size_t>& choices = replay.trace().choices;
    const Extent size = FloorSheet(generator.settings.size).size();
    const double side = double(scale) * std::clamp(960 / std::max(size.width, size.height), 1, 96);
    if (choices.size() > maxFrames ||
        side * side * double(size.cellCount()) > double(maxPicturePixels))
        throw InputError(
            {folder},
            Text::tr(
                "The run is too large for frames: the limits are %1 choices and %2 pixels a frame.")
                .arg(Text::count(maxFrames), Text::count(maxPicturePixels)),
            Text::tr("Choose a smaller size or scale."));
    const QDir place(folder);
    place.mkpath(".");
    WavePainter cells(generator.model, generator.source->art, replay.problem(),
                      generator.settings.size, view, int(side));
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        job.report(choice, choices.size());
        replay.seek(choice + 1 < choices.size() ? choices[choice + 1] : SIZE_MAX);
        savePicture(frameIn(place, choice + 1), frameOf(replay, cells, choice));
    }
    for (std::size_t stale = choices.size() + 1; QFile::remove(frameIn(place, stale));) ++stale;
}

}  // namespace tilewave
