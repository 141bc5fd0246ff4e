// Rules from border pixels, and their tolerance.
#include <cmath>

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>

#include "core/sources/sheets/recipe_source.h"
#include "core/text/text.h"
#include "widgets/controls/form.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {
namespace {

constexpr int sliderTenths = 1000;

/// Counts the pairs of sides by how much they differ, on the slider's scale. Bars within the
/// tolerance are highlighted.
class Histogram final : public QWidget {
public:
    explicit Histogram(const TilesetEditSession& session) : session_(session) {
        setFixedHeight(70);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (!session_.result().source || !session_.result().source->borders) return;
        const BorderReport& report = *session_.result().source->borders;
        constexpr int inset = 7;  // half the slider's handle
        const auto xOf = [&](int tenths) {
            return inset + (width() - 2 * inset) * tenths / sliderTenths;
        };
        const double most = std::log(1.0 + std::ranges::max(report.histogram));
        for (int tenths = 0; tenths <= sliderTenths; ++tenths) {
            const int bar =
                int(std::ceil((height() - 4) * std::log(1.0 + report.histogram[tenths]) / most));
            painter.fillRect(
                xOf(tenths) - 1, height() - bar, 2, bar,
                palette().color(QPalette::Active,
                                tenths <= report.tenths ? QPalette::Highlight : QPalette::Mid));
        }
        painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
        painter.drawLine(xOf(report.tenths) + 2, 0, xOf(report.tenths) + 2, height());
    }

    const TilesetEditSession& session_;
};

class BordersPage final : public Page {
public:
    explicit BordersPage(TilesetEditSession& session)
        : Page(session,
               Text::tr(
                   "Two tiles fit where the pixels that meet are nearly the same. The bars count "
                   "the pairs of sides by how much they differ; a good tolerance lies in a gap.")),
          histogram_(new Histogram(session)) {
        matches_->setText(Text::tr("Match border pixels"));
        slider_->setOrientation(Qt::Horizontal);
        slider_->setRange(0, sliderTenths);
        slider_->setSingleStep(5);
        slider_->setPageStep(50);
        slider_->setAccessibleName(slider_->toolTip());
        verdict_->setObjectName("borderVerdict");
        for (QWidget* row :
             std::array<QWidget*, 5>{matches_, histogram_, slider_, verdict_,
                                     dialogButton(Text::tr("Find the Tolerance"),
                                                  [this] { setTolerance(std::nullopt); })})
            form_->addRow(row);
        connect(matches_, &QCheckBox::clicked, this, [this](bool on) {
            session_.edit([on](Recipe& recipe) { recipe.matchesBorders = on; });
        });
        connect(slider_, &QSlider::valueChanged, this, [this](int tenths) {
            if (!isShowing()) setTolerance(tenths);
        });
    }

private:
    void setTolerance(std::optional<int> tolerance) {
        session_.edit([tolerance](Recipe& recipe) { recipe.tolerance = tolerance; },
                      std::exchange(isDragging_, slider_->isSliderDown()) && isDragging_);
    }

    void showSession() override {
        const std::optional<Source>& source = session_.result().source;
        const bool hasReport = source && source->borders;
        matches_->setChecked(session_.recipe().matchesBorders);
        slider_->setEnabled(session_.recipe().matchesBorders);
        if (hasReport)
            slider_->setValue(session_.recipe().tolerance.value_or(source->borders->tenths));
        verdict_->setText(hasReport ? describe(*source->borders) : QString());
        histogram_->update();
    }

    QCheckBox* matches_ = control<QCheckBox>("matchBorders", {});
    QWidget* histogram_;
    QSlider* slider_ = control<QSlider>("tolerance", Text::tr("Tolerance"));
    QLabel* verdict_ = wrappedLabel();
    bool isDragging_ = false;
};

}  // namespace

Page* bordersPage(TilesetEditSession& session) {
    return new BordersPage(session);
}

}  // namespace tilewave
