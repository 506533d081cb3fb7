<script>
  import { goto } from '$app/navigation';
  import { onMount } from 'svelte';

  onMount(() => void window.tapped.then(() => goto('/package')));
</script>

<button>Đăng ký ngay</button>
