// Changes how the document's 3D source is read. Each change builds on the last, even one that is
// still being compiled, and becomes a step of the history.
#pragma once

#include "widgets/files/project_files.h"

namespace tilewave {

class KitEditor : public QObject {
    Q_OBJECT

public:
    /// The files must outlive this.
    KitEditor(ProjectFiles& files, QObject* parent);

    Document& document() const { return files_.document(); }

    void change(const std::function<void(SourceRequest&)>& edit);
    void changeRecipe(const std::function<void(KitRecipe&)>& edit);
    void changeNote(const std::string& module, const std::function<void(ModuleNote&)>& edit);

signals:
    /// The document's source has changed, or a pending change was refused or had no effect.
    void settled();

private:
    ProjectFiles& files_;
    std::optional<SourceRequest> pending_;
};

}  // namespace tilewave
