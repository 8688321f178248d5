/* All that decides how a dungeon or a world is printed. */
#pragma once

#include "undercroft/base.h"

G_BEGIN_DECLS

typedef enum {
    UC_FORMAT_PDF,
    UC_FORMAT_SVG,
    UC_FORMAT_PNG,
    UC_FORMAT_JSON, /* the saved file */
    UC_FORMAT_MARKDOWN,
    UC_FORMAT_VTT,
} UcFormat;

/* For one thread at a time. It keeps its fonts and style, so reuse it. */
typedef struct UcPrinter UcPrinter;

UC_API UcPrinter *uc_printer_new(void);
UC_API void uc_printer_free(UcPrinter *printer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UcPrinter, uc_printer_free)

/* Describes the settings in turn. Returns false past the last. */
UC_API bool uc_printer_option(size_t index, UcOption *option);

/* `value` is NULL for a flag. */
UC_API bool uc_printer_set(UcPrinter *printer, const char *name, const char *value, GError **error);

/* Sets how many threads may work on one file, the caller's included; at first, one for each core. The bytes
 * are the same for any number. Give 1 where each core has a printer of its own. */
UC_API void uc_printer_use_threads(UcPrinter *printer, int32_t most);

/* `pages` is 0 while they are being laid out. Calls may come from any thread, but never two at once. */
typedef void UcProgress(int32_t done, int32_t pages, void *data);

/* Has `progress` called as each print goes on. NULL ends that. */
UC_API void uc_printer_on_progress(UcPrinter *printer, UcProgress *progress, void *data);

/* Says that this format will be printed, so that a setting which serves only it draws no warning, and
 * its fonts can be opened meanwhile on another thread. Fails at once on settings that could print nothing in
 * it. */
UC_API bool uc_printer_expect(UcPrinter *printer, UcFormat format, GError **error);

/* Whether its pages include the log, which a dungeon has only if it is asked to keep one. */
UC_API bool uc_printer_wants_log(const UcPrinter *printer);

/* Lines for the user about what has been printed since the last call. */
UC_API GStrv uc_printer_take_warnings(UcPrinter *printer);

/* The formats' file endings, in the order of UcFormat and ending in NULL. */
UC_API const char *const *uc_format_endings(void);

G_END_DECLS
