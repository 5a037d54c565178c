#pragma once

#include "editor/docks/form_list.h"

namespace hexmarch {

/// The selected player's decrees: the answers to dilemmas whose effects still last.
class DecreeForms : public FormList {
public:
    explicit DecreeForms(Workspace& workspace);

    void display();

private:
    void add();
    Result<> change(std::size_t index, const Field& field, const Value& value);
    Result<> store(const QString& label, std::vector<Decree> decrees);
    const std::vector<Decree>& decrees() const;

    Workspace& workspace_;
};

}  // namespace hexmarch
