// The gestures that a teacher makes in the classroom.
#pragma once

#include <QApplication>
#include <QLabel>
#include <QTableView>
#include <QTest>

#include "tests/editor_support/editor.h"
#include "widgets/classroom/classroom.h"
#include "widgets/classroom/wave_board.h"

namespace tilewave::test {

/// The editor, with a lesson open from its menu.
struct Teacher : Editor {
    explicit Teacher(const char* lesson = nullptr) {
        if (lesson != nullptr) teach(lesson);
    }

    void teach(const char* action) const {
        child<QAction>(action).trigger();
        settle();
    }

    Classroom& room() const { return child<Classroom>(); }
    const Replay& replay(std::size_t run = 0) const {
        return room().stepper().runs().at(run).replay;
    }
    QString sentence() const { return part<QLabel>("sentence").text(); }

    template <typename Part>
    Part& part(const QString& name = {}) const {
        return *room().findChildren<Part*>(name).at(0);
    }

    void key(const QKeySequence& keys, int times = 1) const {
        room().activateWindow();
        waitUntil([this] { return QApplication::activeWindow() == &room(); });
        for (int i = 0; i < times; ++i) QTest::keySequence(room().centralWidget(), keys);
        settle();
    }

    void keyIn(QWidget& field, Qt::Key pressed) const {
        field.setFocus();
        QTest::keyClick(&field, pressed);
        room().centralWidget()->setFocus();
        settle();
    }

    void clickCell(Point cell, std::size_t run = 0) const {
        auto& board = *room().findChildren<WaveBoard*>().at(qsizetype(run));
        QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                          board.positionOf({cell.x + 0.5, cell.y + 0.5}).toPoint());
    }

    QString option(int row, int column) const {
        return part<QTableView>("candidates").model()->index(row, column).data().toString();
    }
};

}  // namespace tilewave::test
