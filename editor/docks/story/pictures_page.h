#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class Form;
class NameList;

/// The story's pictures, and the form of the one that is chosen.
class PicturesPage : public Panel {
public:
    explicit PicturesPage(Workspace& workspace);

    void choose(PictureId picture);

private:
    void refresh() override;
    void display(const StoryPicture& picture);

    NameList* list_;
    Form* form_;
    QLabel* preview_;
    QToolButton* replace_;
    QLabel* uses_;
};

}  // namespace hexmarch
