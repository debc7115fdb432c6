// The global instructions of NonSemantic.Shader.DebugInfo.100: sources, types, functions and variables.
#pragma once

#include "ir/module.h"

namespace argot::passes {

/// The numbers of the instructions in that set.
enum class DebugOp : uint32_t {
    InfoNone = 0,
    CompilationUnit = 1,
    TypeBasic = 2,
    TypeArray = 5,
    TypeVector = 6,
    TypeFunction = 8,
    TypeComposite = 10,
    TypeMember = 11,
    GlobalVariable = 18,
    Function = 20,
    Scope = 23,
    LocalVariable = 26,
    Declare = 28,
    Value = 29,
    Expression = 31,
    Source = 35,
    FunctionDefinition = 101,
    SourceContinued = 102,
    Line = 103,
    EntryPoint = 107,
    TypeMatrix = 108,
};

class Descriptions {
public:
    /// As operands. `source` is null for code that the user did not write.
    struct Position {
        ir::Inst* source = nullptr;
        ir::Inst* line = nullptr;
        ir::Inst* column = nullptr;
    };

    Descriptions(ir::Module& module, bool isGlsl);

    /// The operands of an `ExtInst`.
    ir::InstList instruction(DebugOp op, ir::Insts operands) const;
    ir::Inst* global(DebugOp op, ir::Insts operands);

    Position positionOf(SourceLoc loc);
    ir::Inst* function(const ir::Function& function);
    /// `position` counts the parameters from 1, and is 0 for any other local.
    ir::Inst* local(ir::Inst* scope, Name name, ir::Inst* type, SourceLoc loc, uint32_t position);
    void addGlobalVariable(ir::Inst& variable);
    void addEntryPoint(const ir::EntryPoint& entryPoint);

private:
    struct Described {
        ir::Inst* description;
        uint64_t bits;
    };

    ir::Inst* number(uint64_t value) { return module_.uintConstant(static_cast<uint32_t>(value)); }
    ir::Inst* string(std::string_view text) { return module_.string(module_.workspace.names.intern(text)); }
    ir::Inst* addSource(std::string_view path, std::string_view text);
    Position positionOrStart(SourceLoc loc);
    Described type(ir::Inst* type);
    Described describeScalar(ScalarKind kind);
    Described describeStruct(const ir::Struct& type);
    ir::Inst* composite(ir::Inst* name, ir::Inst* size, ir::Insts members);

    ir::Module& module_;
    ir::Inst* set_;
    Map<std::string_view, ir::Inst*> sources_;
    Map<const ir::Inst*, Described> types_;
    Position start_;
    ir::Inst* unit_ = nullptr;
};

} // namespace argot::passes
