; Calls, recursion and spills, for the stack sizes that LLVM reports.
@table = internal addrspace(4) constant [4 x float] [float 1.0, float 3.0, float 2.0, float 7.0]
declare i32 @llvm.amdgcn.workitem.id.x()

define internal void @leaf(i32 %x) noinline norecurse {
  %slots = alloca [8 x i32], addrspace(5)
  %last = getelementptr [8 x i32], ptr addrspace(5) %slots, i32 0, i32 7
  store volatile i32 %x, ptr addrspace(5) %last
  ret void
}
define internal void @middle(i32 %x) noinline norecurse {
  call void @leaf(i32 %x)
  call void @leaf(i32 1)
  ret void
}
define internal void @again(i32 %x) noinline {
  call void @again(i32 %x)
  call void @leaf(i32 %x)
  ret void
}
define amdgpu_kernel void @calls(i32 %x) {
  call void @middle(i32 %x)
  ret void
}
define amdgpu_kernel void @recursive(i32 %x) {
  call void @again(i32 %x)
  ret void
}
define amdgpu_kernel void @indirect(ptr %f) {
  call void %f()
  ret void
}
define amdgpu_kernel void @spill(ptr addrspace(1) %p) "amdgpu-num-vgpr"="12" {
  %a = load volatile <4 x i32>, ptr addrspace(1) %p
  %b = load volatile <4 x i32>, ptr addrspace(1) %p
  %c = load volatile <4 x i32>, ptr addrspace(1) %p
  store volatile <4 x i32> %a, ptr addrspace(1) %p
  store volatile <4 x i32> %b, ptr addrspace(1) %p
  store volatile <4 x i32> %c, ptr addrspace(1) %p
  ret void
}
define amdgpu_kernel void @lookup(ptr addrspace(1) %p) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr [4 x float], ptr addrspace(4) @table, i32 0, i32 %lane
  %value = load float, ptr addrspace(4) %at
  store float %value, ptr addrspace(1) %p
  ret void
}
