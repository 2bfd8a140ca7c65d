#pragma once
#include "app/mind/palette.hpp"

// Of the menu, the cards and the teleport's arc.
namespace umwelt::palette {

inline Ink slate() { return ink(0x141a29); }
inline Ink key() { return ink(0x2a3550); }
inline Ink key_pointed_at() { return ink(0x465a87); }
inline Ink key_chosen() { return ink(0x0f74c4); }
inline Ink accent() { return ink(0x3fd4ff); }
inline Ink notice() { return ink(0xffa23d); }
inline Ink refusal() { return ink(0xff5c5c); }

}  // namespace umwelt::palette
