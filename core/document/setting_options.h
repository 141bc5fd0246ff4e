// The table of the solver's plain settings. Project files, lessons, command-line flags, completion
// and the Settings panel are all driven by it, so a new setting is one row here and the code that
// uses it.
#pragma once

#include <functional>

#include <QStringList>

#include "core/engine/map/settings.h"
#include "core/engine/rules/model.h"
#include "core/files/json_field.h"
#include "core/files/json_text.h"

namespace tilewave {

struct SettingOption {
    /// The values that a setting takes, and how they are spelt.
    struct Values {
        /// The setting as text, which is empty while it is unset.
        std::function<QString(const Settings&)> get;
        /// Returns false for text that is not one of the values.
        std::function<bool(Settings&, const QString&)> set;
        QString expected;      // completes the sentence "It should be ..."
        QStringList names{};   // of a choice, as files and flags spell them
        QStringList titles{};  // of a choice, for people
        double least = 0;      // of a number
        double most = 0;
        double step = 0;  // above 0 exactly if JSON holds the setting as a number
    };

    const char* key;  // in JSON, and the name of its control
    Values values;
    QString flag{};  // empty if the command line has an option of its own for it
    QString valueName{};
    QString help{};
    QString title{};  // of its row in the Settings panel; empty if it has no plain control there
    QString tip{};
    bool appliesToFill = true;

    /// Whether it has any effect on these rules. If not, Settings hides it. Null if it always has.
    bool (*matters)(const Model& model, const Settings& settings) = nullptr;

    /// It is newer than the file formats, which leave it out while it has its default.
    bool isOptionalInFiles = false;
};

/// In the present language.
std::vector<SettingOption> settingOptions();
SettingOption settingOption(std::string_view key);

/// New settings, which have only those options of `settings` that apply to a fill.
Settings settingsForFill(const Settings& settings);

/// Those that are set, as members of a JSON object.
JsonMembers storedOptionsOf(const Settings& settings);
/// Takes those that the object has. Throws InputError.
void readStoredOptions(const JsonField& object, Settings& settings);

}  // namespace tilewave
