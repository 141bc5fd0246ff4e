#include "app/cli/region_options.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "core/engine/edit/shapes.h"
#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave::cli {

QList<QRect> blockValues(const QCommandLineParser& parser, const QString& option) {
    static const QRegularExpression form(
        R"(^\s*(-?\d{1,8})\s*,\s*(-?\d{1,8})\s*,\s*(\d{1,8})\s*,\s*(\d{1,8})\s*$)");
    QList<QRect> blocks;
    for (const QString& text : parser.values(option)) {
        const QRegularExpressionMatch parts = form.match(text);
        blocks << QRect(parts.captured(1).toInt(), parts.captured(2).toInt(),
                        parts.captured(3).toInt(), parts.captured(4).toInt());
        if (blocks.back().isEmpty())
            throw UsageError(Text::tr("--%1 is \"%2\", and should be X,Y,W,H, such as 8,8,24,16.")
                                 .arg(option, text));
    }
    return blocks;
}

Region regionOf(const QList<QRect>& blocks, const Project& project, const QString& path) {
    const Point origin = project.tiled ? project.tiled->origin() : Point();
    const QRect frame(origin.x, origin.y, project.size.width, project.size.height);
    Region cells(project.size);
    for (const QRect& block : blocks) {
        if (!frame.contains(block))
            throw InputError({path},
                             Text::tr("The region reaches outside the %1 x %2 map.")
                                 .arg(frame.width())
                                 .arg(frame.height()),
                             Text::tr("Cells count from 0,0 at the top left."));
        const QRect own = block.translated(-frame.topLeft());
        cells = marked(
            cells, rectangleOf(project.size, {own.left(), own.top()}, {own.right(), own.bottom()}),
            true);
    }
    return cells;
}

}  // namespace tilewave::cli
