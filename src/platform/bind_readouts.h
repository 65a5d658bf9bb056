#pragma once

namespace snake {

// Everything that goes out to the page, as the page's types name it.
void bindReadouts();

}  // namespace snake
