#include "widgets/tileset_dialog/tileset_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>

#include "core/text/text.h"
#include "widgets/controls/findings_list.h"
#include "widgets/controls/form.h"
#include "widgets/controls/progress_strip.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {

TilesetDialog::TilesetDialog(const SourceRequest& request, const NamedMap& map, QWidget* parent)
    : QDialog(parent),
      session_(request, devicePixelRatioF(), this),
      sheets_(control<QComboBox>("sheets", {})),
      trial_(wrappedLabel()),
      summary_(wrappedLabel()),
      findings_(new FindingsList) {
    setWindowTitle(tr("Tiles from %1").arg(QFileInfo(request.location).fileName()));
    auto* view = new SheetView(session_);
    auto* pages = new QTabWidget;
    pages->setObjectName("pages");

    pages->addTab(tilesPage(session_), tr("Tiles"));
    pages->addTab(bordersPage(session_), tr("Borders"));
    pages->addTab(layoutPage(session_), tr("Layout"));
    pages->addTab(labelsPage(session_), tr("Labels"));
    pages->addTab(examplesPage(session_, map), tr("Examples"));
    pages->setUsesScrollButtons(false);
    pages->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* middle = new QVBoxLayout;
    middle->addWidget(sheets_);
    middle->addWidget(view, 1);

    auto* row = new QHBoxLayout;
    row->addWidget(pages);
    row->addLayout(middle, 1);
    row->addLayout(createResults());
    auto* column = new QVBoxLayout(this);
    column->addLayout(row, 1);
    column->addLayout(createButtons());
    resize(QSize(1240, 720).boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(view, &SheetView::pointed, pages, [pages](const SheetView::Pointer& pointer) {
        static_cast<Page*>(pages->currentWidget())->point(pointer);
    });

    connect(sheets_, &QComboBox::activated, &session_, &TilesetEditSession::showSheet);
    connect(&session_, &TilesetEditSession::changed, this, &TilesetDialog::showSession);
    emit session_.changed();
}

TilesetDialog::~TilesetDialog() {
    // The widgets refer to the edit session, so they go first.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void TilesetDialog::offerInstead(const QString& text, const std::function<void()>& chosen) {
    buttons_->insertWidget(1, dialogButton(text, [this, chosen] {
                               chosen();
                               QDialog::reject();
                           }));
}

void TilesetDialog::reject() {
    if (!session_.isChanged() ||
        QMessageBox::question(this, windowTitle(), tr("Discard what you have done here?"),
                              QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

/// Enter ends a number, and should not close the dialog too.
void TilesetDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QLayout* TilesetDialog::createResults() {
    trial_->setFixedSize(TilesetEditSession::trialSize);
    trial_->setAlignment(Qt::AlignCenter);
    trial_->setFrameShape(QFrame::StyledPanel);
    summary_->setObjectName("summary");
    QWidget* again = dialogButton(tr("Try Another Seed"), [this] { session_.tryAnotherSeed(); });
    connect(findings_, &FindingsList::picked, this, [this](const Finding& finding) {
        std::set<std::string> names;
        for (const StateId state : finding.states)
            names.insert(source().model.tiles[index(source().model.tileOf(state))].name);
        session_.select(names);
    });
    auto* column = new QVBoxLayout;
    for (QWidget* part : std::array<QWidget*, 4>{trial_, again, summary_, findings_}) {
        part->setFixedWidth(TilesetEditSession::trialSize.width());
        column->addWidget(part);
    }
    return column;
}

QLayout* TilesetDialog::createButtons() {
    QPushButton* undo = dialogButton(tr("Undo"), [this] { session_.undo(); });
    undo->setShortcut(QKeySequence::Undo);
    auto* box = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = box->addButton(tr("Use These Tiles"), QDialogButtonBox::AcceptRole);
    connect(&session_, &TilesetEditSession::changed, undo,
            [this, undo] { undo->setEnabled(session_.isChanged()); });
    connect(box, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(box, &QDialogButtonBox::rejected, this, &TilesetDialog::reject);
    buttons_ = new QHBoxLayout;
    buttons_->addWidget(undo);
    buttons_->addWidget(ProgressStrip::watching(session_.task()));
    buttons_->addWidget(box, 1);
    return buttons_;
}

void TilesetDialog::showSession() {
    const TilesetEditSession::Result& result = session_.result();
    use_->setEnabled(session_.isSettled() && result.source &&
                     result.source->request.recipe == session_.recipe());
    if (!session_.isSettled()) return sheets_->setVisible(sheets_->count() > 1);
    if (std::size_t(sheets_->count()) != result.tiles.sheets.size()) {
        sheets_->clear();
        for (const SheetPicture& sheet : result.tiles.sheets)
            sheets_->addItem(QFileInfo(sheet.files().front()).fileName());
    }
    sheets_->setVisible(sheets_->count() > 1);
    if (result.trial.isNull())
        trial_->setText(
            result.source
                ? tr("These rules give no map yet. Try another way to give them, on the left.")
                : QString());
    else
        trial_->setPixmap(QPixmap::fromImage(result.trial));

    QStringList lines = {session_.failure(), result.problem};
    if (result.source) {
        lines << tr("Tiles or patterns: %1. Problems: %2.")
                     .arg(Text::count(source().model.rules.stateCount()),
                          Text::count(result.findings.size()));
        for (const QString& warning : source().warnings) lines << warning.section(u": "_qs, 1);
    }
    lines.removeAll({});
    summary_->setText(lines.join(u"\n\n"));

    result.source ? findings_->showFindings(result.findings, source()) : findings_->clear();
}

}  // namespace tilewave
