#include "core/explain/handouts/run_files.h"

#include <QDir>

#include <fmt/format.h>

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

constexpr qint64 maxFramePixels = qint64(4096) * 4096;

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
    const Extent size = trace.problem.lattice.extent;
    return fmt::format(R"({{"format": "tilewave-trace", "version": 1, "seed": "{}", "width": {}, )"
                       R"("height": {}, "depth": {}, "outcome": "{}", "states": {}}})",
                       generator.settings.seed, size.width, size.height, size.depth,
                       trace.outcome ? outcomes[std::size_t(*trace.outcome)] : "cut",
                       jsonList(states));
}

/// The replay must stand at the end of the moment that the event belongs to.
std::string logLine(const Event& event, const Model& model, const Replay& replay) {
    std::string line = fmt::format(R"({{"event": "{}")", eventNames[std::size_t(event.kind)]);
    const auto add = [&](std::string_view key, const auto& value) {
        fmt::format_to(std::back_inserter(line), R"(, "{}": {})", key, value);
    };
    for (std::size_t axis = 0; axis < (model.is3d() ? 3 : 2) && event.isAboutCell(); ++axis)
        add(std::array{"x", "y", "z"}[axis], replay.pointOf(event.cell)[axis]);
    if (event.state != StateId::None) add("state", index(event.state));
    if (event.isRefusal()) add("side", jsonString(nameOf(event.side())));
    if (event.kind == Event::Kind::Reopen) add("radius", event.detail);
    if (event.isMoment()) add("text", jsonString(narrate(model, replay, Stride::Removal).plain()));
    return line + "}\n";
}

QString frameIn(const QDir& folder, std::size_t number) {
    return folder.filePath(QString::asprintf("frame-%04zu.png", number));
}

/// The chosen cell has a white frame, and each dead end that the choice met a red ring.
QImage frameOf(const Replay& replay, WavePainter& cells, const Drawing& board, std::size_t choice) {
    const CellGeometry geometry = board.geometryAt(cells.cellPixels());
    const FloorSheet sheet(cells.footprint().map());
    QImage frame(geometry.pixelsOf({0, 0, board.size.width, board.size.height}).size(),
                 QImage::Format_ARGB32_Premultiplied);
    frame.fill(0);
    QPainter painter(&frame);
    cells.paintAll(painter, geometry, replay);
    const int side = geometry.innerOf({}).width();
    painter.scale(side, side);
    const auto boxBefore = [&](std::size_t position) {
        const Point at = sheet.placeOf(replay.pointOf(replay.trace().events[position - 1].cell));
        return QRectF(QPointF(geometry.innerOf(at).topLeft()) / side + QPointF(0.04, 0.04),
                      QSizeF(0.92, 0.92));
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
        for (; next < replay.position(); ++next)
            file.write(logLine(events[next], *generator.model, replay));
    }
    file.commit();
}

void writeNumberedFrames(const QString& folder, const std::function<QImage()>& next) {
    const QDir place(folder);
    place.mkpath(".");
    std::size_t number = 1;
    for (QImage frame = next(); !frame.isNull(); frame = next())
        savePicture(frameIn(place, number++), frame);
    while (QFile::remove(frameIn(place, number))) ++number;
}

void writeFrames(const QString& folder, const Generator& generator,
                 std::shared_ptr<const Trace> trace, WaveView view, int scale, Job& job) {
    Replay replay(std::move(trace));
    const std::vector<std::size_t>& choices = replay.trace().choices;
    const Extent size = FloorSheet(generator.settings.size).size();
    const double side = double(scale) * std::clamp(960 / std::max(size.width, size.height), 1, 96);
    if (choices.size() > maxFrames ||
        side * side * double(size.cellCount()) > double(maxFramePixels))
        throw InputError(
            {folder},
            Text::tr(
                "The run is too large for frames: the limits are %1 choices and %2 pixels a frame.")
                .arg(Text::count(maxFrames), Text::count(maxFramePixels)),
            Text::tr("Choose a smaller size or scale."));
    WavePainter cells(generator.model, generator.source->art, replay.problem(),
                      generator.settings.size, view, int(side));
    std::size_t made = 0;
    writeNumberedFrames(folder, [&] {
        if (made == choices.size()) return QImage();
        job.report(made++, choices.size());
        replay.seek(made < choices.size() ? choices[made] : SIZE_MAX);
        return frameOf(replay, cells, emptyBoardFor(generator.settings, *generator.source->art),
                       made - 1);
    });
}

}  // namespace tilewave
