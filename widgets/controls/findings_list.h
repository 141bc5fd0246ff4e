// A list of a rule set's problems, one sentence each.
#pragma once

#include <QListWidget>

#include "core/explain/findings.h"
#include "widgets/session/background_task.h"

namespace tilewave {

class Document;

class FindingsList : public QListWidget {
    Q_OBJECT

public:
    FindingsList();

    void showFindings(const std::vector<Finding>& findings, const Source& source);

    /// From now on, diagnoses the document's rules whenever they change. The document must outlive
    /// this.
    void follow(Document& document);

signals:
    void picked(const tilewave::Finding& finding);
    void counted(qsizetype problems);

private:
    std::vector<Finding> findings_;
    BackgroundTask diagnosing_{this};
};

}  // namespace tilewave
