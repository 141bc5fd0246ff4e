#include "widgets/files/failure_advisor.h"

#include <QWidget>

#include "core/document/pair_edits.h"
#include "core/engine/guides/shares.h"
#include "core/engine/map/guide_choice.h"
#include "core/explain/findings.h"
#include "core/explain/rule_pictures.h"
#include "core/files/output_file.h"
#include "core/text/wording.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/tile_caption.h"
#include "widgets/session/solve_controller.h"

namespace tilewave {

FailureAdvisor::FailureAdvisor(const SolveController& solve, ProjectFiles& files, QObject* parent)
    : QObject(parent), files_(files), document_(files.document()) {
    connect(&solve, &SolveController::ended, this, &FailureAdvisor::examine);
    connect(&document_, &Document::changed, &examining_, &BackgroundTask::abandon);
}

void FailureAdvisor::examine(const MapResult& result) {
    if (result.finished()) offerLandscape(result.map);
    if (result.outcome == Outcome::Cancelled || (result.finished() && !hasStruggled(result)))
        return;
    Notice notice = document_.notice();
    if (result.unmetGoal) {
        notice.offers << droppingGoal(*result.unmetGoal);
        return document_.tell(notice);
    }
    for (const CellConstraint& constraint : result.clash)
        if (constraint.kind == CellConstraint::Kind::Pin && notice.offers.size() < 2)
            notice.offers << droppingPinAt(constraint.cell);
    if (!result.clash.empty()) document_.tell(notice);
    examining_.start(
        tr("Looking for the missing tile"), [this, generator = document_.generator()](Job& job) {
            return [this, missing = findMissingTile(*generator.model, generator.settings, job)] {
                if (missing) advise(*missing);
            };
        });
}

void FailureAdvisor::offerLandscape(const TileMap& map) {
    constexpr double drowned = 0.6;
    const Model& model = document_.model();
    if (!model.terrain || guideInUse(model, document_.settings()) != GuideKind::None ||
        !document_.notice().text.isEmpty())
        return;
    const Shares shares = reachedShares(model, map);
    const std::size_t most = std::ranges::max_element(shares) - shares.begin();
    // A terrain that was given most of the weight or of the mix is wanted.
    if (shares[most] < drowned || wantedShares(model, document_.settings().mix)[most] >= 0.5)
        return;
    const auto useLandscape = [this] {
        Settings settings = document_.settings();
        settings.guide = GuideKind::Landscape;
        document_.setSettings(settings);
    };
    document_.tell(
        {.text = tr("This map is %1% %2. With no guide, a map can drift into one terrain.")
                     .arg(qRound(100 * shares[most]))
                     .arg(nameOf(model, tileAt(most))),
         .offers = {{tr("Use the Landscape"), useLandscape}}});
}

void FailureAdvisor::advise(const MissingTile& missing) {
    Notice notice = document_.notice();
    if (document_.generator().hasMap()) notice = {tr("The solver struggled with these rules.")};
    notice.text += u' ' + describe(missing, document_.model());
    if (notice.clash.empty()) notice.clash = {{.cell = missing.place}};
    if (document_.model().window == 1) notice.offers << allowing(missing);
    if (!document_.model().is3d()) {
        notice.picture = pictureOfMissingTile(document_.source(), missing,
                                              qRound(32 * files_.window()->devicePixelRatioF()));
        notice.offers << exportingTemplate(missing);
    }
    document_.tell(notice);
}

Offer FailureAdvisor::droppingPinAt(Point cell) {
    return {tr("Drop the Pin at %1").arg(labelOf(cell)), [this, cell] {
                Settings settings = document_.settings();
                settings.setPin(cell, {});
                document_.setSettings(settings);
            }};
}

Offer FailureAdvisor::droppingGoal(std::size_t goal) {
    return {tr("Drop the Goal"), [this, goal] {
                Settings settings = document_.settings();
                settings.goals.erase(settings.goals.begin() + std::ptrdiff_t(goal));
                document_.setSettings(settings);
            }};
}

Offer FailureAdvisor::allowing(const MissingTile& missing) {
    return {tr("Allow \"%1\" There").arg(captionOf(document_.source(), missing.nearest)),
            [this, missing] {
                Generator generator = document_.generator();
                for (const Direction side : missing.misfits)
                    generator.ruleEdits = editsWithPair(generator, missing.nearest, side,
                                                        missing.around[index(side)], true);
                document_.setRuleEdits(generator.ruleEdits);
            }};
}

Offer FailureAdvisor::exportingTemplate(const MissingTile& missing) {
    return {tr("Export a Template…"), [this, missing, generator = document_.generator()] {
                askToWrite(files_.window(), tr("Export a Template to Paint"),
                           tr("PNG pictures (*.png)"), tr("missing-tile") + ".png",
                           [=, this](const QString& path) {
                               files_.write(path, [=](Job&) {
                                   savePicture(path, templateFor(*generator.source, missing,
                                                                 generator.source->art->tileSize() *
                                                                     generator.model->window));
                               });
                           });
            }};
}

}  // namespace tilewave
