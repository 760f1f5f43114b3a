#pragma once

#include "compile/body.h"
#include "compile/owned_block.h"
#include "compile/parameter_list.h"
#include "runtime/solver/state.h"

namespace tendril {

/// An authored rig as the runtime's bytes, and what leads from their indices back to its objects.
class CompiledRig {
public:
    /// `steered` has the props that a performer moves.
    explicit CompiledRig(Rig authored, const std::vector<Id>& steered = {});
    CompiledRig(const CompiledRig&) = delete;
    CompiledRig& operator=(const CompiledRig&) = delete;
    ~CompiledRig() = default;

    const Rig& source() const { return source_; }
    /// One for each creature.
    const std::vector<Body>& bodies() const { return bodies_; }
    /// What the solver reads: a view of bytes().
    const runtime::Rig& tables() const { return tables_; }
    std::span<const std::byte> bytes() const { return block_.bytes(); }

    /// The creatures, and then the steered props: one for each steering input.
    const std::vector<Id>& performers() const { return performers_; }
    /// The props whose places come out of the simulation, and not straight from the rig and its keys.
    const std::vector<int>& movers() const { return movers_; }
    /// Its index among the parameters, or -1 where the solver does not read it.
    int parameterOf(Id object, const std::string& property) const;

    OwnedBlock newState() const;
    runtime::State stateIn(OwnedBlock& block) const;
    /// Whether a state of one is a state of the other.
    bool hasLayoutOf(const CompiledRig& other) const;

private:
    Rig source_;
    std::vector<Body> bodies_;
    std::vector<Id> performers_;
    std::vector<int> movers_;
    ParameterList parameters_;
    OwnedBlock block_;
    runtime::Rig tables_;
};

} // namespace tendril
