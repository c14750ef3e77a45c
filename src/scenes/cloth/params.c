#include "scenes/cloth/params.h"

#define OWN(field, ...) PARAM(ClothParams, field, __VA_ARGS__)
#define SOLVER(field, ...) PARAM_AT(ClothParams, solver.field, #field, __VA_ARGS__)
#define SHAPE(field, ...) PARAM_AT(ClothParams, shape.field, #field, .restarts = true, __VA_ARGS__)
#define LOOK(field, ...) PARAM_AT(ClothParams, look.field, #field, __VA_ARGS__)

const Param cloth_params[] = {
    SOLVER(gravity, .initial = "0.2", .min = 0, .max = 2, .unit = "units/tick²",
           .help = "Downward acceleration"),
    SOLVER(tear, .initial = "3", .min = 1.1, .max = 50, .logarithmic = true,
           .help = "A link breaks past this many times its length"),
    SOLVER(damping, .initial = "0.001", .min = 0, .max = 0.5, .step = 0.0001, .logarithmic = true,
           .unit = "1/tick", .help = "Share of velocity lost per tick"),
    SOLVER(shear, .initial = "0.02", .min = 0, .max = 1, .step = 0.001, .logarithmic = true,
           .help = "Stiffness of the diagonal links; 0 makes a net"),
    SOLVER(bending, .initial = "0.015", .min = 0, .max = 1, .step = 0.001, .logarithmic = true,
           .help = "Stiffness against folding; more gives broader folds"),

    PARAM_AT(ClothParams, solver.breeze[0], "breeze", .initial = "2", .min = -60, .max = 60,
             .step = 0.5, .unit = "units/tick", .help = "Steady air toward the right"),
    PARAM_AT(ClothParams, solver.breeze[2], "draught", .initial = "-1.5", .min = -60, .max = 60,
             .step = 0.5, .unit = "units/tick", .help = "Steady air from the front to the back"),
    SOLVER(gust, .initial = "4.5", .min = 0, .max = 30, .step = 0.25, .unit = "units/tick",
           .help = "Strength of the eddies in the air"),
    SOLVER(gust_size, .initial = "620", .min = 50, .max = 3000, .logarithmic = true,
           .unit = "units", .help = "Size of those eddies"),
    OWN(gust_speed, .initial = "4", .min = 0, .max = 40, .unit = "units/tick",
        .help = "How fast they cross the frame"),
    SOLVER(drag, .initial = "0.012", .min = 0, .max = 0.2, .step = 0.001, .logarithmic = true,
           .unit = "1/unit", .help = "How hard air and wind push on the face of the cloth"),
    SOLVER(skin_drag, .initial = "0.0012", .min = 0, .max = 0.05, .step = 0.0001,
           .logarithmic = true, .unit = "1/unit", .help = "How hard they pull along it"),

    OWN(yaw, .initial = "0", .min = -180, .max = 180, .step = 5, .unit = "degrees",
        .help = "The camera's place round the cloth"),
    OWN(pitch, .initial = "-6", .min = -90, .max = 90, .step = 5, .unit = "degrees",
        .help = "The camera's height above the cloth"),
    OWN(zoom, .initial = "1", .min = 0.2, .max = 20, .logarithmic = true, .help = "Magnification"),
    OWN(perspective, .initial = "30", .min = 0, .max = 150, .step = 5, .unit = "degrees",
        .help = "Field of view; 0 is a flat projection"),
    OWN(orbit, .initial = "0", .min = -180, .max = 180, .step = 2, .unit = "degrees/s",
        .help = "How fast the camera circles the cloth"),
    OWN(sway, .initial = "14", .min = 0, .max = 90, .step = 2, .unit = "degrees",
        .help = "How far the camera drifts from side to side"),

    SHAPE(columns, .initial = "200", .min = 2, .max = CLOTH_MAX_SIDE, .logarithmic = true,
          .help = "Points from left to right"),
    SHAPE(rows, .initial = "84", .min = 2, .max = CLOTH_MAX_SIDE, .logarithmic = true,
          .help = "Points from top to bottom"),
    SHAPE(width, .initial = "1480", .min = 40, .max = 3000, .step = 20, .unit = "units",
          .help = "Width of the sheet laid flat"),
    SHAPE(height, .initial = "620", .min = 40, .max = 800, .step = 10, .unit = "units",
          .help = "Height of the sheet"),
    SHAPE(top, .initial = "62", .min = 0, .max = 700, .step = 8, .unit = "units",
          .help = "Where its top edge hangs"),
    OWN(pins, .initial = "top", .choices = CHOICES("top", "left"), .restarts = true,
        .help = "The edge that is pinned"),
    SHAPE(clips, .initial = "9", .min = 0, .max = 64,
          .help = "Places where that edge is pinned; 0 pins all of it"),
    SHAPE(pleats, .initial = "8", .min = 0, .max = 40, .step = 0.5,
          .help = "Folds that it is hung in"),
    OWN(gather, .initial = "62", .min = 0, .max = 100, .restarts = true, .unit = "degrees",
        .help = "How sharply those folds turn; 0 hangs it flat"),
    SHAPE(flutter, .initial = "2", .min = 0, .max = 10, .unit = "units/tick",
          .help = "Speed of the random flutter that it opens with"),

    SOLVER(sag, .initial = "0.008", .min = 0.001, .max = 0.1, .logarithmic = true,
           .help = "Mean stretch allowed under its own weight; less takes more substeps"),
    SOLVER(substeps, .initial = "0", .min = 0, .max = BW_CLOTH_MAX_SUBSTEPS, .step = 1,
           .help = "Substeps in a tick; 0 picks as many as sag needs"),
    SOLVER(tethers, .initial = "on",
           .help = "Carry a fine sheet's weight on tethers, for up to 5 times fewer substeps"),
    OWN(walls, .initial = "off", .help = "The frame's edges are walls"),
    SOLVER(bounce, .initial = "0.9", .min = 0, .max = 1,
           .help = "Share of incoming speed that a wall gives back"),
    SOLVER(slide, .initial = "0.8", .min = 0, .max = 1,
           .help = "Share of sliding speed that the floor leaves per tick"),
    OWN(grab_radius, .initial = "32", .min = 1, .max = 300, .step = 4, .unit = "units",
        .help = "Reach of the left button"),
    OWN(cut_radius, .initial = "1", .min = 0, .max = 60, .step = 1, .unit = "units",
        .help = "Reach of the right button's blade"),
    OWN(antics, .initial = "tear", .choices = CHOICES("none", "tug", "tear"),
        .help = "What auto does: nothing, tug at the cloth, or also slash it and hang a new one"),

    OWN(image, .initial = "", .restarts = true, .help = "A PNG or JPEG to print on the cloth"),
    LOOK(pattern, .initial = "blend", .choices = CHOICES("blend", "stripes", "plaid"),
         .help = "How the palette is woven in"),
    LOOK(show_fabric, .initial = "on", .help = "Draw the lit surface"),
    LOOK(show_links, .initial = "off", .help = "Draw the links as threads"),
    LOOK(show_points, .initial = "off", .help = "Draw the points as dots"),
    OWN(show_rod, .initial = "on", .help = "Draw a rod or a pole along the pinned edge"),
    LOOK(light_angle, .initial = "-48", .min = -180, .max = 180, .step = 5, .unit = "degrees",
         .help = "Where the main light stands, round from the camera"),
    {0},
};

/* Pleats that turn by a sine of the angle `gather` take up J0(gather) of the flat width. */
float cloth_hung_width(const ClothParams *params) {
    bool gathered = params->pins == PINS_TOP && params->shape.pleats >= 1;
    return params->shape.width * (gathered ? (float)j0(params->gather * DEGREES) : 1);
}
