#include "widgets/dialogs/manual_window.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "widgets/controls/form.h"

namespace tilewave {
namespace {

constexpr int manualPictureWidth = 720;

/// In the order in which they are listed.
const QStringList manualPages = {"manual",
                                 "walk-sheet",
                                 "walk-more-of-a-level",
                                 "walk-dungeon",
                                 "walk-kit",
                                 "walk-class",
                                 "walk-streaming",
                                 "editing",
                                 "layers",
                                 "painting",
                                 "levels",
                                 "tiled",
                                 "engines",
                                 "tilesets",
                                 "worlds",
                                 "design",
                                 "grids",
                                 "endless",
                                 "3d",
                                 "teaching",
                                 "command-line",
                                 "formats",
                                 "runtime",
                                 "solver",
                                 "limits",
                                 "upgrading"};

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manual");
        setOpenLinks(false);
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualBrowser::follow);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        const QImage picture(":/manual/" + name.path().section("manual/", -1));
        return picture.width() > manualPictureWidth
                   ? picture.scaledToWidth(manualPictureWidth, Qt::SmoothTransformation)
                   : picture;
    }

    /// A link to a file that the manual lacks leads nowhere.
    void follow(const QUrl& link) {
        if (link.scheme().startsWith(u"http")) return void(QDesktopServices::openUrl(link));
        const QUrl page = source().resolved(link).adjusted(QUrl::RemoveFragment);
        if (!page.path().endsWith(u".md") || !QFile::exists(u':' + page.path())) return;
        setSource(page);
        spaceOut();
        scrollToHeading(link.fragment());
    }

private:
    /// Qt sets Markdown with no room round its headings or in its tables.
    void spaceOut() const {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 1) format.setTopMargin(22);
            if (format.headingLevel() > 0) format.setBottomMargin(8);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (table == nullptr) continue;
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }

    void scrollToHeading(const QString& anchor) {
        static const QRegularExpression punctuation(R"([^\w -])");
        for (QTextBlock block = document()->begin(); block.isValid() && !anchor.isEmpty();
             block = block.next()) {
            if (block.blockFormat().headingLevel() == 0 ||
                block.text().toLower().remove(punctuation).replace(u' ', u'-') != anchor)
                continue;
            moveCursor(QTextCursor::End);
            return setTextCursor(QTextCursor(block));
        }
    }
};

}  // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Tilewave Manual"));
    auto* browser = new ManualBrowser;
    auto* contents = control<QListWidget>("manualPages", {}, tr("Pages"));
    for (const QString& page : manualPages) {
        QFile file(":/manual/" + page + ".md");
        file.open(QIODevice::ReadOnly);
        contents->addItem(QString::fromUtf8(file.readLine()).mid(1).trimmed());
    }
    QLineEdit* search = searchField("findInManual", tr("Find in the page"));
    auto* side = new QWidget;
    withoutMargins(boxLayout<QVBoxLayout>(side, {search, contents}));
    side->setFixedWidth(30 * fontMetrics().averageCharWidth());
    boxLayout<QHBoxLayout>(this, {side, browser}, {browser});
    resize(QSize(manualPictureWidth + side->width() + 100, 700).boundedTo(parent->size()));

    connect(contents, &QListWidget::currentRowChanged, browser,
            [browser](int row) { browser->follow("qrc:/manual/" + manualPages[row] + ".md"); });
    connect(browser, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& page) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(int(manualPages.indexOf(page.fileName().chopped(3))));
    });
    connect(search, &QLineEdit::returnPressed, browser, [browser, search] {
        if (browser->find(search->text())) return;
        browser->moveCursor(QTextCursor::Start);
        browser->find(search->text());
    });
    contents->setCurrentRow(0);
}

}  // namespace tilewave
