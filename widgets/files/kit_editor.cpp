#include "widgets/files/kit_editor.h"

#include "widgets/session/source_edits.h"

namespace tilewave {

KitEditor::KitEditor(ProjectFiles& files, QObject* parent) : QObject(parent), files_(files) {
    const auto settle = [this] {
        pending_.reset();
        emit settled();
    };
    connect(&document(), &Document::sourceChanged, this, [this, settle] {
        if (!pending_) settle();
    });
    connect(&files.edits().task(), &BackgroundTask::stopped, this, [this, settle] {
        if (pending_) settle();
    });
}

void KitEditor::change(const std::function<void(SourceRequest&)>& edit) {
    const SourceRequest before = pending_.value_or(document().source().request);
    SourceRequest request = before;
    edit(request);
    if (request == before) return;
    // The default boundary above the map depends on the rules, so the current one is made explicit
    // to keep this edit from changing it.
    if (!request.boundary[1]) request.boundary[1] = document().source().boundary[1];
    pending_ = request;
    rereadSource(files_.edits(), request);
}

void KitEditor::changeRecipe(const std::function<void(KitRecipe&)>& edit) {
    change([&](SourceRequest& request) {
        if (request.kit) edit(*request.kit);
    });
}

void KitEditor::changeNote(const std::string& module,
                           const std::function<void(ModuleNote&)>& edit) {
    changeRecipe([&](KitRecipe& recipe) {
        edit(recipe.notes[module]);
        if (recipe.notes[module] == ModuleNote()) recipe.notes.erase(module);
    });
}

}  // namespace tilewave
