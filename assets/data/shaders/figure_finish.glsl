// How each finish of a figure takes light and dye. Include figure_surface.glsl first.
struct Finish {
  float reflectance;
  float tinted;  // Takes the surface's colour, as light that has passed through hair does.
  float roughness;
  float woven;
  vec4 nature;
};

// In the order of Finish, in body/figure/skin.hpp.
const Finish finishes[] = {
    {0.028, 0, 0.56, 0, {1, 0, 0, 0}},    // skin
    {0.028, 0, 0.45, 0, {1, 0, 0, 0}},    // lip
    {0.015, 0, 0.95, 1, {0, 0, 0, 0}},    // cloth
    {0.008, 0.09, 0.56, 0, {0, 0, 0, 1}}, // hair
    {0, 0, 1, 0, {0, 1, 1, 0}},           // eye
    {0, 0, 1, 0, {0, 0, 0, 0}},           // matte
    {0, 0, 1, 0, {0, 1, 0, 0}},           // mouth
    {0.035, 0, 0.52, 0, {0, 0, 0, 0}}};   // leather

void finish_surface(int finish, vec3 colour, vec3 rest_position) {
  Finish own = finishes[finish];
  surface.colour = colour;
  surface.mirror = vec4(own.reflectance + own.tinted * colour, own.roughness);
  surface.cloth = vec4(rest_position, own.woven);
  surface.nature = own.nature;
}

// `dyes` are as Dyes, in body/figure/looks.hpp.
vec3 dyed(vec3 colour, int finish, vec3 dyes[5]) {
  if (finish <= 1) return colour * dyes[3];
  if (finish == 4 || finish == 6) return colour;
  float undyed = min(colour.r, min(colour.g, colour.b));
  // A band in the hair is of the top's colour.
  if (finish == 5 || (finish == 3 && undyed > 0)) return colour * dyes[4];
  return undyed + mat3(dyes[0], dyes[1], dyes[2]) * (colour - undyed);
}
