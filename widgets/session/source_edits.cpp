#include "widgets/session/source_edits.h"

#include "core/document/binding.h"
#include "core/project/stored_rules.h"
#include "core/sources/loading/load_source.h"
#include "core/text/text.h"

namespace tilewave {

namespace {

/// Says what of the user's did not carry over to new rules, if anything.
QString describeLoss(const Generator& before, const Generator& after) {
    if (!before.ruleEdits.empty() && after.ruleEdits.empty())
        return Text::tr(
            "Your changes to pairs and weights do not apply to these rules, and are gone. Undo "
            "brings them back.");
    const auto countIn = [](const Settings& settings) {
        std::size_t count = settings.mix.size() + settings.goals.size();
        for (const auto* grid : {&settings.pins, &settings.sketch})
            grid->forEachSet([&](Point, Pin) { ++count; });
        return count;
    };
    if (countIn(after.settings) >= countIn(before.settings)) return {};
    return Text::tr(
        "Pins, mix, sketch and goals for tiles that these rules lack are gone. Undo brings them "
        "back.");
}

}  // namespace

void takeRules(EditQueue& edits, const RulesReader& read, const std::function<void()>& then) {
    const auto edit = [read](const Project& project, LayerId layer, Job& job) -> Edited {
        // Only this layer's own lock counts here, not those of the layers that share its generator.
        if (project.effectiveStyles()[project.rowOf(layer)].isLocked)
            return *refusalToEdit(project, layer);
        const Generator rules = read(project, layer, job);
        return withRules(project, layer, *rules.source, job,
                         rules.ruleEdits.empty() ? std::nullopt : std::optional(rules.ruleEdits));
    };
    const auto warn = [then, &document = edits.document()](const Project& before) {
        const Layer* was = before.find(document.ruledLayer());
        const QString loss = was != nullptr && was->generator
                                 ? describeLoss(*was->generator, document.generator())
                                 : QString();
        document.tell({loss.isEmpty() ? document.source().warnings.value(0) : loss});
        if (then) then();
    };
    edits.submit({.label = Text::tr("Change Source"), .edit = edit, .then = warn});
}

void rereadSource(EditQueue& edits, const SourceRequest& request) {
    takeRules(edits, [request](const Project&, LayerId, Job& job) {
        return Generator(loadSource(request, job));
    });
}

void changeArt(EditQueue& edits, const QString& label,
               const std::function<void(SourceRequest&)>& change) {
    edits.submit(
        {label, [change](Project project, LayerId layer, Job& job) -> Edited {
             if (!project.at(layer).generator) return project;
             Generator generator = *project.at(layer).generator;
             SourceRequest request = generator.source->request;
             change(request);
             if (request == generator.source->request && generator.source->missingArt.isEmpty())
                 return project;
             generator.source = std::make_shared<const Source>(
                 withArtOf(*generator.source, loadSource(request, job)));
             if (project.at(layer).gids)
                 rebindRules(project, project.solvedWith(layer), std::move(generator), job);
             else
                 project.setGenerator(layer, std::move(generator));
             return project;
         }});
}

}  // namespace tilewave
