#include "tests/lint/known_bad.h"

const char* no_text() {
    return 0;
}
