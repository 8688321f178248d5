/* Gives the text to every option of recipes and printers: dice, sizes, lengths, papers and lists. */
#include "base/dice.h"
#include "model/recipe.h"
#include "page/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_auto(Recipe) recipe = recipe_default();
    for (const Option *option = RECIPE_OPTIONS; option->name; option++)
        option_set(RECIPE_OPTIONS, &recipe, option->name, text, NULL);
    g_free(recipe_command(&recipe));

    for (const Option *option = PRINT_OPTIONS; option->name; option++) {
        PrintSettings settings = print_settings_default();
        if (option_set(PRINT_OPTIONS, &settings, option->name, text, NULL))
            g_assert(isfinite(box_width(sheet_for(&settings, true).frame)));
        print_settings_clear(&settings);
    }

    Dice dice;
    if (dice_parse(text, &dice, NULL)) {
        const int32_t rolled = dice_roll(dice, &(Random){0});
        g_assert(rolled >= dice_least(dice) && rolled <= dice_most(dice));
    }
    return 0;
}
