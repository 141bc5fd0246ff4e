// The plain control of one row in the table of settings: a list for a choice, a slider for a
// number.
#pragma once

#include <QWidget>

#include "core/document/setting_options.h"
#include "widgets/session/document.h"

namespace tilewave {

/// It follows the document, which must outlive it, and changes the document at once.
QWidget* settingField(const SettingOption& option, Document& document);

/// The room that the figure beside a slider needs, so that all sliders are equally long.
int figureWidth(const QWidget& label);

}  // namespace tilewave
