<script>
  import { prices } from '../../../../prices.js';
</script>

{#await prices then lines}
  {#each lines as line}<p>{line}</p>{/each}
{/await}
