#pragma once

#include "editor/docks/form.h"

class QVBoxLayout;

namespace hexmarch {

/// A form for each entry of a list, and under them a button that adds one.
class FormList : public QWidget {
public:
    /// Each form is called `name`, and the button "add_" and that name.
    FormList(QString name, std::vector<std::string> everyday, const QString& add_caption,
             const QString& add_tip, const std::function<void()>& add);

    /// Shows so many forms, which the caller then fills.
    void setCount(std::size_t count);
    Form& form(std::size_t index) const { return *forms_[index]; }

private:
    QString name_;
    std::vector<std::string> everyday_;
    QVBoxLayout* column_;
    std::vector<Form*> forms_;
};

}  // namespace hexmarch
