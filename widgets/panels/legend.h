// A strip of the source's tiles. For a ladder it shows which of them may touch.
#pragma once

#include <QWidget>

namespace tilewave {

class Document;

class Legend : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive this.
    explicit Legend(const Document& document);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QPixmap picture;
        QString name;
        QString link;  // what stands between this entry and the next
    };

    void showSource();
    int widthOf(const Entry& entry) const;

    const Document& document_;
    QList<Entry> entries_;
    qsizetype unlisted_ = 0;
};

}  // namespace tilewave
