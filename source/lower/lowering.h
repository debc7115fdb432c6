// The state of lowering one program, and of lowering one body within it.
#pragma once

#include "binding/program.h"
#include "ir/builder.h"
#include "sema/substitution.h"
#include "support/codegen_diagnostics.h"
#include "support/numbered_map.h"

namespace argot::lower {

using ir::Inst;
using ir::InstList;
using ir::Insts;
using sema::Expr;
using sema::ExprKind;
using sema::Term;
using sema::TermKind;
using sema::Terms;
using sema::Type;

struct Lowering {
    sema::Context& context;
    const binding::Program& program;
    ir::Module& module;
    /// Where the innermost user code stands, for errors about types.
    SourceLoc loc{};
    uint32_t depth = 0;
    uint64_t unrolledIterations = 0;
    bool hasUnions = false; ///< Whether any interface type has been lowered.

    /// The logical IR type of each concrete type.
    NumberedMap<Inst*> types;
    /// Bodies that have been asked for and not yet lowered.
    std::vector<std::function<void()>> pending;
    Components components;

    template <class T>
    T& state() {
        return components.get<T>();
    }
    template <class... Arguments>
    void report(SourceLoc where, const DiagnosticKind& kind, const Arguments&... arguments) {
        context.report(where, kind, arguments...);
    }
    /// Reports an error after which the IR would be ill-typed.
    template <class... Arguments>
    [[noreturn]] void fail(SourceLoc where, const DiagnosticKind& kind, const Arguments&... arguments) {
        report(where, kind, arguments...);
        throw CompilationAborted{};
    }
};

/// Something that can be read, and perhaps written, whose reading has been put off.
struct Place {
    enum Kind : uint8_t {
        Value,     ///< `value`, which is null if the type is void
        Pointer,   ///< what `value` points to
        Part,      ///< the member or element `value` of `base`
        Swizzle,   ///< the components of `base` that `swizzle` names
        Parts,     ///< the pack `parts`, or the fields or elements of a varying
        Accessor,  ///< the property or subscript `term`, with the arguments `parts`
        Converted, ///< `base` as another numeric type, or as an interface type
        Parameter, ///< `parameter`, which is a part of `base` and has resources, within the array elements `parts`
    };
    Kind kind = Value;
    Type type = nullptr;
    Inst* value = nullptr;
    const Place* base = nullptr;
    std::span<const Place> parts;
    union {
        const Term* term = nullptr;
        const Expr* swizzle;
        const binding::Parameter* parameter;
    };

    static Place of(Type type, Inst* value) { return {Value, type, value}; }
    static Place at(Type type, Inst* pointer) { return {Pointer, type, pointer}; }
};

using Places = View<Place>;
using PlaceList = SmallVector<Place, 6>;

struct ControlFlow;

/// One instance of a body or of an initializer, being lowered into some function.
struct Frame {
    Lowering& lowering;
    ir::Builder& builder;
    Terms arguments;
    std::span<Place> locals;
    ControlFlow* flow = nullptr;
    /// Inside an expansion, the element that `each` picks.
    int element = -1;
    Places placeholders;
    /// In code that is expanded in place, locations stay those of the user's call.
    bool keepsLocation = false;

    sema::Context& context() const { return lowering.context; }
    ir::Module& module() const { return lowering.module; }
    const Term* concrete(const Term* term) const {
        return sema::substitute(lowering.context, term, arguments, element);
    }
    void locate(SourceLoc loc) const {
        if (!keepsLocation) lowering.loc = builder.loc = loc;
    }
    const Place* keep(const Place& place) const { return module().arena.make<Place>(place); }
};

} // namespace argot::lower
