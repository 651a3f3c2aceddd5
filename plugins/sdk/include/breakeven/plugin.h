/* The C interface between the worker and a plugin. Kernel authors use <breakeven/Sdk.h> instead.
 *
 * Within one BREAKEVEN_ABI, members are only ever appended to BreakevenPlugin and BreakevenFacts. The plugin gives
 * their sizes, by which a later worker knows which members it has.
 * Every pointer that a plugin returns lasts until the next describe, bind or destroy of that instance. */
#pragma once

/* NOLINTBEGIN(modernize-*, performance-enum-size): this header is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BREAKEVEN_ABI = 5, BREAKEVEN_MAX_RANK = 8, BREAKEVEN_FOOTPRINTS = 4 };

typedef enum {
    BREAKEVEN_OK,
    BREAKEVEN_INVALID_SIZE, /* no choice of knobs would help */
    BREAKEVEN_INVALID_KNOBS,
    BREAKEVEN_WRONG_RESULT,
    BREAKEVEN_FAILED
} BreakevenStatus;

typedef enum { BREAKEVEN_SIZE, BREAKEVEN_KNOB } BreakevenRole;
typedef enum { BREAKEVEN_INTEGER, BREAKEVEN_REAL, BREAKEVEN_TEXT } BreakevenValueType;
typedef enum {
    BREAKEVEN_FLOAT32,
    BREAKEVEN_FLOAT64,
    BREAKEVEN_INT32,
    BREAKEVEN_UINT8,
    BREAKEVEN_INT8,
    BREAKEVEN_INT16,
    BREAKEVEN_UINT16,
    BREAKEVEN_UINT32,
    BREAKEVEN_INT64,
    BREAKEVEN_UINT64,
    BREAKEVEN_BOOL,
    BREAKEVEN_COMPLEX64,
    BREAKEVEN_COMPLEX128,
    BREAKEVEN_RECORD
} BreakevenElement;
typedef enum { BREAKEVEN_READ = 1, BREAKEVEN_WRITE = 2, BREAKEVEN_READ_WRITE = 3 } BreakevenAccess;

typedef struct
{
    const char* text; /* null for a number */
    double number;
} BreakevenValue;

typedef struct
{
    const char* name;
    BreakevenValue value;
} BreakevenSetting;

typedef struct
{
    const char* name;
    const char* summary;
    BreakevenRole role;
    BreakevenValueType type;
    const BreakevenValue* values; /* those that a search tries */
    size_t valueCount;
    BreakevenValue value; /* after describe the default, and after bind the bound value */
    int listedOnly;       /* otherwise anything from minimum to maximum is legal */
    double minimum;
    double maximum;
    const char* follows;  /* the size whose value this one takes unless it is set, or "footprint", or "" */
    const char* whenName; /* the parameter that decides whether this knob applies, or "" */
    const BreakevenValue* whenValues;
    size_t whenCount;
} BreakevenParameter;

typedef struct
{
    const char* expression;
    const char* reason;
} BreakevenConstraint;

typedef struct
{
    const char* name;
    BreakevenElement element;
    size_t offset;
    size_t count; /* more than one for an array */
} BreakevenMember;

typedef struct
{
    const char* name;
    BreakevenElement element;
    BreakevenAccess access;
    int rank;
    int64_t extents[BREAKEVEN_MAX_RANK]; /* no padding */
    int hasReference;
    int shown;                      /* a slice of it illustrates the trial */
    int isColumnMajor;              /* on the device; the host's arrays are always in C order */
    const BreakevenMember* members; /* of a struct; they last as long as the plugin */
    size_t memberCount;
    size_t structBytes;
} BreakevenOperand;

typedef struct
{
    const BreakevenParameter* parameters;
    size_t parameterCount;
    const BreakevenConstraint* constraints;
    size_t constraintCount;
    const BreakevenOperand* operands;
    size_t operandCount;
    double flops; /* of one call */
    double bytes;
    double scratchBytes;   /* on the device, from prepare on */
    double referenceBytes; /* on the host, during reference */
    double items;          /* of one call, or 0 */
    const char* itemName;
    const char* remark;    /* or "" */
    int hasCheck;          /* of its own, which stands in for references */
    double launches;       /* of one call, on a GPU */
    double footprintBytes; /* or 0, for the operands and the scratch memory */
    const char* access;    /* "streaming", "reduction", "gather" or "" */
    int hasError;          /* after verify, if some output was compared with a reference */
    double relativeError;  /* the greatest difference from it, over that output's greatest magnitude */
} BreakevenFacts;

/* The caller owns all of an operand's memory, so it can outlast an instance and pass from kernel to kernel. */
typedef struct
{
    void* device;   /* what call works on */
    void* original; /* on the host: the contents before a call; null if the operand is not read */
    void* result;   /* on the host: the contents after a call; null if it is not written */
    void* expected; /* on the host; null without a reference. Doubles, except for structs and 64-bit integers */
} BreakevenMemory;

typedef struct
{
    const BreakevenSetting* settings;
    size_t settingCount;
    const char* const* loaded; /* operands that the caller fills with data of its own */
    size_t loadedCount;
    const BreakevenMemory* memory; /* one for each operand, or null to inspect the config without allocating */
    const char* const* expected;   /* operands whose right values the caller writes, after `reference` */
    size_t expectedCount;
    double relativeTolerance; /* with both 0, the kernel's own tolerance holds */
    double absoluteTolerance;
    double footprintBytes[BREAKEVEN_FOOTPRINTS]; /* the most for tiny, small and medium, and the least for large */
} BreakevenBinding;

typedef struct
{
    const char* name;
    const char* summary;
    const char* dwarf; /* or "" */
} BreakevenKernel;

typedef struct BreakevenInstance BreakevenInstance;

typedef struct
{
    uint32_t abi;
    size_t pluginSize;
    size_t factsSize;
    const char* sourceHash;
    const char* compiler;
    const char* flags;
    const BreakevenKernel* kernels;
    size_t kernelCount;

    BreakevenInstance* (*create)(size_t kernel, const char* backend);
    void (*destroy)(BreakevenInstance*);
    const char* (*message)(BreakevenInstance*); /* why the last step was not BREAKEVEN_OK */
    const BreakevenFacts* (*facts)(BreakevenInstance*);

    BreakevenStatus (*describe)(BreakevenInstance*);
    BreakevenStatus (*bind)(BreakevenInstance*, const BreakevenBinding*);
    BreakevenStatus (*fill)(BreakevenInstance*, size_t operand); /* writes its default contents to `original` */
    BreakevenStatus (*prepare)(BreakevenInstance*);              /* once, when the inputs are on the device */
    BreakevenStatus (*pack)(BreakevenInstance*);                 /* whenever written operands have been reset */
    BreakevenStatus (*call)(BreakevenInstance*);                 /* the timed step; may return before it ends */
    BreakevenStatus (*unpack)(BreakevenInstance*);               /* before written operands are read */
    BreakevenStatus (*reference)(BreakevenInstance*);            /* writes `expected` from `original` */
    BreakevenStatus (*verify)(BreakevenInstance*);               /* judges `result` */
} BreakevenPlugin;

/* The one symbol that a plugin exports. */
__attribute__((visibility("default"))) const BreakevenPlugin* breakevenPlugin(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */
