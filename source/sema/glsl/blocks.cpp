#include "sema/glsl/blocks.h"

#include "sema/expressions.h"
#include "sema/glsl/interface.h"
#include "sema/glsl/names.h"
#include "sema/glsl/types.h"
#include "sema/glsl/variables.h"
#include "sema/scopes.h"
#include "sema/synthesis.h"
#include "sema/type_layout.h"
#include "sema/types.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

using ast::ContainerDecl;
using ast::DeclKind;
using ast::VarDecl;

/// A struct in a `row_major` block is a copy of that struct, whose `type` is the original.
Type withRowMajorMatrices(Context& context, Type type) {
    if (type->is(TermKind::Array)) {
        TermList arguments(type->arguments);
        arguments[0] = withRowMajorMatrices(context, arguments[0]);
        return context.terms.intern(*type, arguments);
    }
    if (!isUserStruct(type)) return withMatrixOrder(context, type, MatrixOrder::ColumnMajor);
    if (!containsType(type, [](Type part) { return part->is(TermKind::Matrix); })) return type;
    ContainerDecl& copy = *context.arena.make<ContainerDecl>(type->container());
    copy.type = type;
    copy.fields = {};
    for (const VarDecl* field : type->container().fields) {
        copy.fields.push(context.arena, context.arena.make<VarDecl>(*field));
        copy.fields.back()->type = withRowMajorMatrices(context, field->type);
    }
    return context.terms.reference(copy, {});
}

class BlockChecker {
public:
    BlockChecker(Shader& shader, ContainerDecl& block, VarDecl& instance, ast::Expr& element)
        : shader_(shader), context_(shader.context), block_(block), instance_(instance), element_(element),
          storage_(storageOf(block)) {}

    void run() {
        attach(context_, instance_, shader_.module.root);
        switch (storage_) {
        case "uniform"_n: return checkBuffer(UniformBlock);
        case "buffer"_n: return checkBuffer(BufferBlock);
        case "shared"_n: return checkShared();
        case "in"_n: return block_.attribute("taskNV"_n) ? checkTaskMemory(Input) : checkVarying(Input);
        case "out"_n: return block_.attribute("taskNV"_n) ? checkTaskMemory(Output) : checkVarying(Output);
        case ""_n:
        case "const"_n:
        case "inout"_n: return refuse(block_, "a block must be 'uniform', 'buffer', 'in' or 'out'");
        default: return checkVarying(Payload);
        }
    }

private:
    void refuse(const ast::Decl& decl, const char* why) {
        context_.report(decl.loc, diag::invalidDeclaration, decl.name, why);
    }

    Type checkContents(ContainerDecl& block, Subject subject) {
        checkDeclarator(shader_, block);
        checkMembers(shader_, block, subject);
        attach(context_, block, shader_.module.root);
        for (VarDecl* field : block.fields) {
            if (!storageOf(*field).empty() && storageOf(*field) != storage_)
                refuse(*field, "a member has the storage of its block");
            if (containsType(field->type, [](Type part) {
                    return isOpaque(part) || isQuery(part) || (isCooperative(part) && !isLongVector(part));
                }))
                refuse(*field, "a block cannot hold samplers, images or cooperative matrices");
            if (containsType(field->type, [](Type part) { return isBasic(part) && bitWidth(kindOf(part)) < 8; }))
                refuse(*field, "memory cannot hold a type narrower than a byte");
            const bool mayRun = storage_ == "buffer"_n && field == block.fields.back();
            if (isUnsizedArray(field->type) && !mayRun) shader_.indexedSizes[field];
            if (isUnsizedArray(field->type) && !mayRun && shader_.isEs())
                refuse(*field, "only the last member of a buffer may lack a size");
        }
        return context_.terms.reference(block, {});
    }

    Name dataLayoutName() {
        const bool isPushed = block_.attribute("layout_push_constant"_n);
        const ast::Attribute* packing = findLayout(shader_, block_, isPushed ? Name() : storage_,
                                                   {"layout_std140"_n, "layout_std430"_n, "layout_scalar"_n});
        const bool isUniform = storage_ == "uniform"_n && !isPushed;
        if (!packing) return isUniform ? "Std140DataLayout"_n : "Std430DataLayout"_n;
        if (isUniform && packing->name == "layout_std430"_n)
            shader_.requireExtension(packing->loc, "a std430 uniform block", {"GL_EXT_scalar_block_layout"_n});
        return packing->name == "layout_std140"_n   ? "Std140DataLayout"_n
               : packing->name == "layout_std430"_n ? "Std430DataLayout"_n
                                                    : "ScalarDataLayout"_n;
    }

    void orderMatrices(ContainerDecl& block) {
        const auto isRowMajor = [](const ast::Attribute* order) {
            return order && order->name == "layout_row_major"_n;
        };
        const SmallVector<Name> orders{"layout_row_major"_n, "layout_column_major"_n};
        const ast::Attribute* inherited = findLayout(shader_, block_, storage_, orders);
        for (VarDecl* field : block.fields) {
            const ast::Attribute* own = findLayout(shader_, *field, {}, orders);
            if (isRowMajor(own ? own : inherited)) field->type = withRowMajorMatrices(context_, field->type);
        }
    }

    /// `align` becomes an offset.
    void placeMembers(ContainerDecl& block, layout::Rules rules) {
        const auto isPlaced = [](const ast::Decl* decl) {
            return decl->attribute("layout_offset"_n) || decl->attribute("layout_align"_n);
        };
        if (context_.diagnostics.hasErrors() ||
            (!isPlaced(&block_) && std::none_of(block.fields.begin(), block.fields.end(), isPlaced)))
            return;
        std::vector<std::pair<uint64_t, uint64_t>> taken;
        uint64_t next = 0;
        bool mayOverlap = false;
        for (VarDecl* field : block.fields) {
            if (isUnsizedArray(field->type) && field != block.fields.back())
                refuse(*field, "in a block with offsets, it needs a size");
            const layout::Extent extent = layoutOf(context_, field->type, rules).extent;
            const std::optional<uint32_t> written = layoutValue(*field, "layout_offset"_n);
            if (written && *written % extent.alignment != 0)
                refuse(*field, "its offset must be a multiple of its alignment");
            const uint32_t wanted =
                layoutValue(*field, "layout_align"_n).value_or(layoutValue(block_, "layout_align"_n).value_or(1));
            const uint64_t offset = layout::alignUp(written ? *written : next, std::max(extent.alignment, wanted));
            mayOverlap |= offset < next;
            next = offset + extent.size;
            if (mayOverlap && std::any_of(taken.begin(), taken.end(), [&](const auto& range) {
                    return offset < range.second && range.first < next;
                }))
                refuse(*field, "it overlaps another member");
            taken.emplace_back(offset, next);
            setLayoutValue(shader_, *field, "layout_offset"_n, offset);
        }
    }

    /// Memory qualifiers hold for each member, and those that all members have hold for the block.
    void shareMemoryQualifiers(ContainerDecl& block) {
        for (VarDecl* field : block.fields) {
            for (const ast::Attribute& qualifier : block_.attributes)
                if (classifyGlslQualifier(qualifier.name) == GlslQualifier::Memory)
                    addAttribute(context_, *field, qualifier);
            const auto isCoherent = [](const ast::Attribute& each) {
                return each.name.text().ends_with("coherent") || each.name == "volatile"_n;
            };
            if (std::any_of(field->attributes.begin(), field->attributes.end(), isCoherent))
                addAttribute(context_, *field, {"coherent"_n, field->loc, {}});
        }
        for (const Name name : {"readonly"_n, "writeonly"_n})
            if (std::all_of(block.fields.begin(), block.fields.end(),
                            [&](const VarDecl* field) { return field->attribute(name); }))
                addAttribute(context_, instance_, {name, block.loc, {}});
    }

    Type layOut(ContainerDecl& block, Type dataLayout) {
        const Type contents = checkContents(block, BlockMember);
        orderMatrices(block);
        placeMembers(block, rulesOf(dataLayout, layout::Rules::Std430));
        shareMemoryQualifiers(block);
        return contents;
    }

    /// A reference may be used before its block is defined, so it has a layout type of its own, which is named then.
    Type declareReference() {
        const ast::Decl* earlier = findGlobal(shader_, block_.name);
        if (earlier && earlier->kind == DeclKind::Alias &&
            (block_.members.empty() || earlier->type->argument(0)->container().fields.empty()))
            return earlier->type;
        auto* block = synthesize<ContainerDecl>(context_, DeclKind::Struct, block_.name, shader_.module.root);
        auto* dataLayout = synthesize<ContainerDecl>(context_, DeclKind::Struct, {}, shader_.module.root);
        const Type pointer = makePointerType(context_, context_.terms.reference(*block, {}));
        TermList arguments(pointer->arguments);
        arguments[3] = context_.terms.reference(*dataLayout, {});
        auto& alias = *synthesize<ast::Decl>(context_, DeclKind::Alias, block_.name, shader_.module.root,
                                             context_.terms.intern(*pointer, arguments));
        alias.loc = block->loc = block_.loc;
        block->modifiers = 0;
        addGlobal(shader_, alias);
        return alias.type;
    }

    void checkReference() {
        const Type reference = declareReference();
        if (block_.members.empty()) return;
        ContainerDecl& block = reference->argument(0)->container();
        block.members = block_.members;
        block.attributes = block_.attributes;
        if (!block.attribute("layout_buffer_reference_align"_n))
            setLayoutValue(shader_, block, "layout_buffer_reference_align"_n, 16);
        reference->argument(3)->decl->name = dataLayoutName();
        const Type contents = layOut(block, reference->argument(3));
        if (!instance_.name.empty()) declareBuffer(contents, reference->argument(3));
    }

    void checkBuffer(Subject subject) {
        checkQualifiers(shader_, block_, subject);
        if (block_.attribute("layout_buffer_reference"_n)) return checkReference();
        if (block_.members.empty()) return refuse(block_, "only a buffer reference can be announced without members");
        const Type dataLayout = context_.terms.reference(preludeDecl(context_, dataLayoutName()), {});
        declareBuffer(layOut(block_, dataLayout), dataLayout);
    }

    void declareBuffer(Type contents, Type dataLayout) {
        ast::Decl& buffer = storage_ == "uniform"_n ? preludeDecl(context_, "ConstantBuffer"_n)
                                                    : libraryDecl(context_, "__StorageBlock"_n);
        checkInstance(context_.terms.reference(buffer, {contents, dataLayout}));
        addDescriptor(shader_, instance_);
        declareInstance(contents->container());
    }

    void checkShared() {
        shader_.requireExtension(block_.loc, "a shared block", {"GL_EXT_shared_memory_block"_n});
        checkQualifiers(shader_, block_, SharedMemory);
        const Name dataLayout = dataLayoutName();
        addAttribute(context_, instance_, "__data_layout"_n, dataLayout);
        checkInstance(layOut(block_, context_.terms.reference(preludeDecl(context_, dataLayout), {})));
        addInterfaceVariable(shader_, instance_);
        declareInstance(block_);
    }

    /// What an NV task shader passes to its mesh shaders has offsets, and no location.
    void checkTaskMemory(Subject subject) {
        checkQualifiers(shader_, block_, subject);
        if (shader_.stage != (subject == Input ? Stage::Mesh : Stage::Task))
            context_.report(block_.loc, diag::wrongStage, "taskNV", spelling(shader_.stage));
        checkInstance(layOut(block_, context_.terms.reference(preludeDecl(context_, "Std430DataLayout"_n), {})));
        instance_.modifiers |= subject == Input ? ast::In : ast::Out;
        declareInstance(block_);
    }

    void checkVarying(Subject subject) {
        checkQualifiers(shader_, block_, subject);
        shader_.requireVersion(block_.loc, "an input or output block", 150, 320, {"GL_EXT_shader_io_blocks"_n});
        if (block_.name.text().starts_with("gl_")) {
            for (ast::Decl* member : block_.members) checkQualifiers(shader_, *member, subject);
            return redeclareBuiltInBlock(shader_, block_, instance_);
        }
        checkInstance(checkContents(block_, subject));
        if (subject != Payload) addAttribute(context_, instance_, {"__block"_n, block_.loc, {}});
        addInterfaceVariable(shader_, instance_);
        declareInstance(block_);
    }

    void checkInstance(Type type) {
        element_.checked = shader_.site().make(ExprKind::TypeName, block_.loc, type);
        instance_.type = checkType(shader_.site(), *instance_.typeSyntax);
        instance_.state = ast::CheckState::Checked;
        if (instance_.name.empty()) instance_.loc = block_.loc;
        checkDeclarator(shader_, instance_);
        if (isUnsizedArray(instance_.type)) shader_.indexedSizes[&instance_];
    }

    void declareInstance(const ContainerDecl& block) {
        if (!instance_.name.empty()) return addGlobal(shader_, instance_);

        shader_.module.root.members.push(context_.arena, &instance_);
        for (const VarDecl* field : block.fields) addGlobal(shader_, makeForward(context_, instance_, *field));
    }

    Shader& shader_;
    Context& context_;
    ContainerDecl& block_;
    VarDecl& instance_;
    ast::Expr& element_;
    Name storage_;
};

} // namespace

void declareBlock(Shader& shader, ContainerDecl& block, VarDecl& instance, ast::Expr& element) {
    BlockChecker(shader, block, instance, element).run();
}

Type visibleType(Context& context, Type field) {
    if (isUserStruct(field)) return field->decl->type ? field->decl->type : field;
    if (!field->is(TermKind::Array)) return withMatrixOrder(context, field, MatrixOrder::Default);
    const Type element = visibleType(context, field->argument(0));
    return element == field->argument(0)
               ? field
               : context.terms.array(element, isUnsizedArray(field) ? nullptr : field->argument(1));
}

uint64_t referenceStride(Context& context, Type reference) {
    const Type block = reference->argument(0);
    const List<VarDecl*>& fields = block->container().fields;
    if (fields.empty() || isUnsizedArray(fields.back()->type)) return 0;
    const layout::Rules rules = rulesOf(reference->argument(3), layout::Rules::Std430);
    const uint64_t end =
        layoutOf(context, block, rules).fieldOffsets.back() + layoutOf(context, fields.back()->type, rules).extent.size;
    return layout::alignUp(end,
                           std::max(layoutValue(*block->decl, "layout_buffer_reference_align"_n).value_or(16), 1U));
}

} // namespace argot::sema::glsl
